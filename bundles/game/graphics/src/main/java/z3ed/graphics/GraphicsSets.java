package z3ed.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.RomBytes;
import z3ed.api.rom.Rom;

/// The tables that say which sheets the game loads into its eight background slots.
public final class GraphicsSets {
  public static final int SLOTS = 8;
  public static final int SLOT_PIXELS = 64 * 64;

  private static final int MAIN_OPERAND = 0x006237;
  private static final int AREA_OPERAND = 0x006246;

  private static final int MAIN_SETS = 37;
  private static final int AREA_SETS = 82;

  /// The sets of either kind from this one on are the overworld's.
  private static final int FIRST_OUTDOORS = 0x20;

  /// One of the eight places for a background sheet.
  public record Slot(boolean outdoors, int index) {
    public static Slot of(int mainSet, int index) {
      return new Slot(mainSet >= FIRST_OUTDOORS, index);
    }

    /// Puts a sheet's [#tiles] in this slot of `memory`, where a pixel is a column of a row of
    /// colours.
    public void load(byte[] tiles, byte[] memory) {
      int plus = isHigh() ? 8 : 0;
      for (int i = 0; i < SLOT_PIXELS; i++) {
        memory[SLOT_PIXELS * index + i] = (byte) (tiles[i] == 0 ? 0 : tiles[i] + plus);
      }
    }

    /// Whether the game sets a fourth bit plane there, which selects the right half of a row of
    /// colours.
    public boolean isHigh() {
      return outdoors ? index == 0 || (index >= 3 && index <= 5) : index <= 3;
    }
  }

  private GraphicsSets() {}

  /// The sheet `id` as a background: 64 pixels for each of 64 tiles, row by row.
  public static byte[] tiles(Rom rom, int id) {
    Sheet sheet = rom.get(Sheet.key(id));
    if (Sheet.bitsPerPixel(id) == 2) {
      // Some sets name such a sheet as filler, and the game reads it as 3bpp all the same.
      sheet = Sheet.fromPlanar(sheet.planar(2).resized(0x600), 3);
    }
    var pixels = new byte[SLOT_PIXELS];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (byte) sheet.pixel(i / 64, i % 8, i / 8 % 8);
    }
    return pixels;
  }

  /// Where the first set that names a sheet loads it. The overworld's main sets come first, and
  /// area sets last.
  public static Optional<Slot> firstSlot(RomBytes rom, int sheet) {
    int main = rom.follow(MAIN_OPERAND, 0);
    for (int i = 0; i < SLOTS * MAIN_SETS; i++) {
      int at = (i + SLOTS * FIRST_OUTDOORS) % (SLOTS * MAIN_SETS);
      if (rom.u8(main + at) == sheet) {
        return Optional.of(Slot.of(at / SLOTS, at % SLOTS));
      }
    }
    int area = rom.follow(AREA_OPERAND, 0);
    for (int at = 0; at < 4 * AREA_SETS && sheet != 0; at++) {
      if (rom.u8(area + at) == sheet) {
        return Optional.of(new Slot(at / 4 >= FIRST_OUTDOORS, 3 + at % 4));
      }
    }
    return Optional.empty();
  }

  /// The main set's sheets, with slots 3 to 6 replaced where the area set names one.
  public static List<Integer> backgrounds(RomBytes rom, int mainSet, int areaSet) {
    int main = rom.follow(MAIN_OPERAND, 0) + SLOTS * mainSet;
    int area = rom.follow(AREA_OPERAND, 0) + 4 * areaSet;
    var sheets = new ArrayList<Integer>();
    for (int slot = 0; slot < SLOTS; slot++) {
      int replacement = slot >= 3 && slot <= 6 ? rom.u8(area + slot - 3) : 0;
      sheets.add(replacement != 0 ? replacement : rom.u8(main + slot));
    }
    return sheets;
  }
}
