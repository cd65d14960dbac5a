package z3ed.api.rom;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;

/// Blocks of varying length that pointers lead to, such as compressed maps.
///
/// @param name what the blocks are, in the plural
/// @param regions the places that the game sets aside for them
/// @param shrink rewrites a stored block as tightly as it can be, for when room runs out; several
///   threads may call it at once
/// @param squeeze a way to shrink blocks further, for when nothing else makes room
public record Pool(
    String name,
    Ranges regions,
    Reach reach,
    UnaryOperator<Bytes> shrink,
    @Nullable Squeeze squeeze) {
  public Pool(String name, Ranges regions, Reach reach, UnaryOperator<Bytes> shrink) {
    this(name, regions, reach, shrink, null);
  }

  /// An encoding that has a `drawback`, which the result then tells. As few blocks get it as will
  /// do.
  public record Squeeze(UnaryOperator<Bytes> rewrite, String drawback) {}

  /// Where the game's code can read a block from.
  public enum Reach {
    ANYWHERE,
    /// Any bank, but not across two.
    ONE_BANK,
    /// Only the regions, because the pointers hold no bank.
    REGIONS
  }

  /// What one pointer leads to now, and what it should lead to: null for the same.
  public record Block(Range at, @Nullable Bytes content) {}

  /// The parts of the regions that no block in `used` covers. A gap that holds anything but the
  /// game's padding, 0xFF, may be someone else's, so none of it counts.
  public Ranges gaps(RomBytes rom, Ranges used) {
    return regions.minus(used).filter(gap -> rom.isAll(0xFF, gap));
  }

  public Usage usage(RomBytes rom, Ranges used) {
    return new Usage(name, "bytes", regions.intersect(used).size(), gaps(rom, used).size());
  }
}
