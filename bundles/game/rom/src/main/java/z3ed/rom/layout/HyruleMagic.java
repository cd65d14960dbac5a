package z3ed.rom.layout;

import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;

/// What Hyrule Magic does to a ROM, where more than one codec must know.
public final class HyruleMagic {
  /// The regions of the maps, the rooms, the rooms' layouts and the menus' tile maps.
  private static final Ranges HEAP =
      Ranges.of(
          new Range(0x01EBA0, 0x020000),
          new Range(0x026CF9, 0x0271DE),
          new Range(0x050000, 0x053730),
          new Range(0x058000, 0x05FE70),
          new Range(0x060000, 0x064118),
          new Range(0x065D6D, 0x066D7A),
          new Range(0x075A9C, 0x075D40),
          new Range(0x0F8780, 0x100000));

  private HyruleMagic() {}

  public static boolean hasSaved(RomBytes rom) {
    return rom.has(0x017F8C, Bytes.utf8("Z3ED"));
  }

  /// Where it may have left a map or a room in the first MiB. What outgrows one region it pushes on
  /// into the next, whatever that holds in the clean game.
  public static Ranges heap(RomBytes rom) {
    return hasSaved(rom) ? HEAP : Ranges.NONE;
  }
}
