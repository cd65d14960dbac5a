package z3ed.api.rom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  /// The tag that starts at `offset`, if one does.
  public static Optional<Rats> at(RomBytes rom, int offset) {
    if (!rom.has(offset, STAR)
        || offset + 8 > rom.size()
        || (rom.u16(offset + 4) ^ rom.u16(offset + 6)) != 0xFFFF) {
      return Optional.empty();
    }
    return Optional.of(
        new Rats(Range.sized(offset, 8 + rom.u16(offset + 4) + 1), rom.has(offset + 8, OURS)));
  }

  /// Every tag past the first MiB.
  public static List<Rats> scan(RomBytes rom) {
    var tags = new ArrayList<Rats>();
    for (int at = RomBytes.MIB; (at = rom.indexOf(STAR, at)) >= 0; ) {
      Optional<Rats> tag = at(rom, at);
      tag.ifPresent(tags::add);
      at = tag.isPresent() ? tag.get().block().end() : at + 1;
    }
    return tags;
  }
}
