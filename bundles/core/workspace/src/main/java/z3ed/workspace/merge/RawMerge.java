package z3ed.workspace.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.rom.Game;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.space.Allocator;

/// Chooses the image that a merge writes its entries into, which is what decides the raw changes.
///
/// Those are usually code, and code depends on its side's layout. So a side's raw changes are taken
/// whole or not at all.
final class RawMerge {
  private record Branch(Image image, Ranges raw, Ranges accounted, boolean rearranged) {
    static Branch of(Comparison side) {
      Ranges raw = side.raw();
      Ranges accounted = side.accounted(side.after());
      // Foreign bytes where our data was, or our data where foreign bytes were.
      boolean rearranged = raw.overlaps(accounted.plus(side.accounted(side.before())));
      return new Branch(side.after(), raw, accounted, rearranged);
    }
  }

  private final Image base;
  private final Branch ours;
  private final Branch theirs;
  private final int size;

  RawMerge(Comparison ours, Comparison theirs) {
    base = ours.before();
    this.ours = Branch.of(ours);
    this.theirs = Branch.of(theirs);
    size =
        Stream.of(base, ours.after(), theirs.after())
            .mapToInt(image -> image.bytes().size())
            .max()
            .orElseThrow();
  }

  /// Clashes are added to `conflicts`, and then only `winner`'s raw changes are kept.
  Image start(Side winner, List<Conflict> conflicts) {
    if (theirs.raw().isEmpty() || ours.raw().isEmpty()) {
      return theirs.raw().isEmpty() ? ours.image() : theirs.image();
    }
    // Starting from the base lays both sides' entries out afresh, clear of both sides' code.
    Branch first = ours.rearranged() || !theirs.rearranged() ? ours : theirs;
    Branch second = first.equals(ours) ? theirs : ours;
    List<Conflict> clashes = clashes(first, second);
    if (!clashes.isEmpty()) {
      conflicts.addAll(clashes);
      return winner == Side.OURS ? ours.image() : theirs.image();
    }
    byte[] start = padded(first.rearranged() ? first.image() : base).toArray();
    for (Branch branch : List.of(first, second)) {
      Bytes source = padded(branch.image());
      branch.raw().runs().forEach(run -> source.slice(run).copyTo(start, run.start()));
    }
    return base.codecs().open(Allocator.grown(Bytes.copyOf(start), size));
  }

  private List<Conflict> clashes(Branch first, Branch second) {
    var clashes = new ArrayList<Conflict>();
    Game game = base.codecs().requireGame();
    Set<String> ourTraits = game.foreignTraits(ours.image().bytes());
    Set<String> theirTraits = game.foreignTraits(theirs.image().bytes());
    if (!ourTraits.equals(theirTraits)) {
      String summary =
          "both sides have raw changes, for different layouts: ours %s, theirs %s"
              .formatted(ourTraits, theirTraits);
      clashes.add(
          new Conflict(
              Change.RAW,
              "layout",
              game.foreignTraits(base.bytes()),
              ourTraits,
              theirTraits,
              summary));
    }
    for (Part<?> part : base.parts()) {
      if (Stream.of(ours, theirs)
          .anyMatch(side -> side.image().part(part.type()).isReadable() != part.isReadable())) {
        String name = part.codec().name();
        String summary =
            "both sides have raw changes, and the %s cannot be read in all three ROMs"
                .formatted(name);
        clashes.add(new Conflict(Change.RAW, name, null, null, null, summary));
      }
    }
    Bytes was = padded(base);
    Bytes a = padded(ours.image());
    Bytes b = padded(theirs.image());
    Ranges held = first.rearranged() ? first.raw().plus(first.accounted()) : first.raw();
    for (Range run : second.raw().intersect(held).intersect(a.differences(b)).runs()) {
      String summary =
          "raw bytes %s: was %s; ours %s, theirs %s"
              .formatted(
                  run,
                  Comparison.excerpt(was.slice(run)),
                  Comparison.excerpt(a.slice(run)),
                  Comparison.excerpt(b.slice(run)));
      clashes.add(
          new Conflict(
              Change.RAW, run.toString(), was.slice(run), a.slice(run), b.slice(run), summary));
    }
    return clashes;
  }

  private Bytes padded(Image image) {
    return image.bytes().resized(size);
  }
}
