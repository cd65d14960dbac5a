package z3ed.rom.layout;

import z3ed.api.RomBytes;

/// ZSCustomOverworld, the patch that turns the overworld's fixed rules into tables.
public final class CustomOverworld {
  private static final int VERSION = 0x140145;
  private static final int LATEST = 3;

  private CustomOverworld() {}

  /// From 1 to 3, or 0 without the patch. Other tools keep their own data in this place, so a
  /// higher number is none.
  public static int version(RomBytes rom) {
    int version = rom.size() >= 0x148000 ? rom.u8(VERSION) : 0;
    return version <= LATEST ? version : 0;
  }
}
