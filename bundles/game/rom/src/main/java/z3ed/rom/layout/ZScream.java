package z3ed.rom.layout;

import z3ed.api.Bytes;
import z3ed.api.RomBytes;

/// The tables that ZScream moves or adds, where more than one codec must know.
public final class ZScream {
  private ZScream() {}

  /// By one of the bank bytes among their operands.
  public static boolean hasMovedTile16s(RomBytes rom) {
    return (rom.u8(0x017D28) & 0x7F) != 0x0F;
  }

  /// Whether there are 255 dungeon entrances, where the tile16s used to be.
  public static boolean hasMoreEntrances(RomBytes rom) {
    return hasMovedTile16s(rom) && rom.has(0x07F000, Bytes.of(0x00, 0x01));
  }
}
