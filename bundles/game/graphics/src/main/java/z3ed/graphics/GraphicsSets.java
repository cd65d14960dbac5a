package z3ed.graphics;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.RomBytes;

/// The tables that say which sheets the game loads into its eight background slots.
public final class GraphicsSets {
  public static final int SLOTS = 8;

  private static final int MAIN_OPERAND = 0x006237;
  private static final int AREA_OPERAND = 0x006246;

  private GraphicsSets() {}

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
