package z3ed.api.rom;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;

/// A RATS tag, with which SNES tools mark a block of expanded space as taken: `STAR`, the block's
/// length less one, and that word's complement. Ours go on with `z3ed`.
///
/// @param block the tag and all that it protects
public record Rats(Range block, boolean ours) {
  /// The bytes between the start of one of our blocks and its content.
  public static final int OVERHEAD = 12;

  private static final Bytes STAR = Bytes.utf8("STAR");
  private static final Bytes OURS = Bytes.utf8("z3ed");

  /// Our tag for `size` bytes of content.
  public static Bytes tag(int size) {
    int last = OURS.size() + size - 1;
    return STAR.concat(Bytes.words(last, ~last)).concat(OURS);
  }

  /// Whether `content` is exactly the content of one of our blocks.
  public static boolean isOurs(RomBytes rom, Range content) {
    return rom.has(content.start() - OVERHEAD, tag(content.size()));
  }

  /// Every tag past the first MiB.
  public static List<Rats> scan(RomBytes rom) {
    var tags = new ArrayList<Rats>();
    for (int at = RomBytes.MIB; (at = rom.indexOf(STAR, at)) >= 0 && at + 8 <= rom.size(); ) {
      if ((rom.u16(at + 4) ^ rom.u16(at + 6)) == 0xFFFF) {
        var block = Range.sized(at, 8 + rom.u16(at + 4) + 1);
        tags.add(new Rats(block, rom.has(at + 8, OURS)));
        at = block.end();
      } else {
        at++;
      }
    }
    return tags;
  }
}
