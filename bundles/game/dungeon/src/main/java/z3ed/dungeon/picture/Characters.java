package z3ed.dungeon.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Rom;
import z3ed.dungeon.shape.Layers;
import z3ed.graphics.GraphicsSets;

/// The pixels of the 1024 characters that a tile word can name. Those from 512 on are not a room's
/// graphics, and stay clear.
final class Characters {
  private static final int ANIMATED_SHEETS = 0x01011E;
  private static final int COMMON_ANIMATED_SHEET = 0x5C;

  private final Rom rom;
  private final Consumer<String> warn;
  private final Map<Integer, byte[]> sheets = new HashMap<>();

  Characters(Rom rom, Consumer<String> warn) {
    this.rom = rom;
    this.warn = warn;
  }

  /// 64 bytes for each character, row by row. Each is a column of a palette row.
  byte[] load(int mainSet, int roomSet) {
    var pixels = new byte[64 * (Layers.CHARACTER + 1)];
    List<Integer> slots = GraphicsSets.backgrounds(rom.bytes(), mainSet, roomSet);
    for (int slot = 0; slot < slots.size(); slot++) {
      GraphicsSets.Slot.of(mainSet, slot).load(sheet(slots.get(slot)), pixels);
    }
    System.arraycopy(
        sheet(rom.bytes().u8(ANIMATED_SHEETS + mainSet)), 0, pixels, 64 * 0x1B0, 64 * 16);
    System.arraycopy(sheet(COMMON_ANIMATED_SHEET), 0, pixels, 64 * 0x1C0, 64 * 16);
    return pixels;
  }

  private byte[] sheet(int id) {
    return sheets.computeIfAbsent(id, this::read);
  }

  private byte[] read(int id) {
    try {
      return GraphicsSets.tiles(rom, id);
    } catch (UserError e) {
      warn.accept("sheet %s is drawn blank: %s".formatted(Numbers.hex(id, 2), e.getMessage()));
      return new byte[GraphicsSets.SLOT_PIXELS];
    }
  }
}
