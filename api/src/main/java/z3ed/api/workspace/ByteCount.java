package z3ed.api.workspace;

import java.util.ArrayList;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rats;
import z3ed.api.store.Recipe;

/// The bytes of a write, as policies count them.
public record ByteCount(RomBytes before, RomBytes after) {
  /// A shorter copy, or stretch of padding, may be chance.
  private static final int SHORTEST = 16;

  /// The file offsets that change, but for the checksum, the size byte and blank growth.
  public Ranges changed() {
    Ranges differing =
        before.differences(after).minus(Ranges.of(Header.SIZE_BYTE, Header.CHECKSUM));
    // Growth by zeros is no difference in the first place.
    var padding = new ArrayList<Range>();
    for (int start = before.size(), at = start; at <= after.size(); at++) {
      if (at == after.size() || after.u8(at) != 0xFF) {
        if (at - start >= SHORTEST) {
          padding.add(new Range(start, at));
        }
        start = at + 1;
      }
    }
    return differing.minus(Ranges.of(padding));
  }

  /// Those of [#changed] that are only moved data: where it has arrived, the blanks that it has
  /// left, and our tags before it. This searches both ROMs.
  public Ranges moved() {
    Ranges changed = changed();
    var arrived = new ArrayList<Range>();
    var left = new ArrayList<Range>();
    int at = 0;
    for (Recipe.Piece piece : Recipe.between(before, after).pieces()) {
      if (piece instanceof Recipe.FromSource(int offset, int length) && length >= SHORTEST) {
        Range origin = Range.sized(offset, length);
        if (changed.overlaps(origin) && !before.isBlank(origin)) {
          arrived.add(Range.sized(at, length));
          left.add(origin);
        }
      }
      at += piece.length();
    }
    Rats.scan(after).stream()
        .filter(Rats::ours)
        .forEach(tag -> arrived.add(Range.sized(tag.block().start(), Rats.OVERHEAD)));
    Ranges elsewhere = Ranges.of(arrived);
    return changed.intersect(
        elsewhere.plus(Ranges.of(left).minus(elsewhere).filter(after::isBlank)));
  }
}
