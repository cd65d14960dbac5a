package z3ed.workspace.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
  private static final int LONGEST_INSTRUCTION = 4;

  /// @param taken the raw changes, with the zeros among them
  private record Branch(Image image, Ranges raw, Ranges taken, boolean rearranged) {
    static Branch of(Comparison side) {
      Ranges raw = side.raw();
      // Foreign bytes where our data was, or our data where foreign bytes were.
      return new Branch(
          side.after(),
          raw,
          raw.plus(side.gapsInFreeSpace(LONGEST_INSTRUCTION)),
          !raw.isEmpty()
              && raw.overlaps(side.accounted(side.after()).plus(side.accounted(side.before()))));
    }
  }

  private final Comparison understanding;
  private final Image base;
  private final Branch ours;
  private final Branch theirs;
  private final int size;

  RawMerge(Comparison ours, Comparison theirs) {
    understanding = ours;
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
  Image start(Side winner, List<Conflict> conflicts, List<String> notes) {
    if (theirs.raw().isEmpty() || ours.raw().isEmpty()) {
      return theirs.raw().isEmpty() ? ours.image() : theirs.image();
    }
    List<Conflict> clashes = clashes();
    if (clashes.isEmpty()) {
      Optional<Image> both =
          grounds().stream().map(this::withRawChanges).flatMap(Optional::stream).findFirst();
      if (both.isPresent()) {
        return both.get();
      }
      clashes.add(
          new Conflict(
              Change.RAW,
              "layout",
              null,
              null,
              null,
              "both sides have raw changes, and they disagree on where the data lies"));
    }
    conflicts.addAll(clashes);
    Branch loser = winner == Side.OURS ? theirs : ours;
    List<Range> dropped =
        loser.raw().intersect(ours.image().bytes().differences(theirs.image().bytes())).runs();
    notes.add(
        "All of %s raw changes were left out, as code is taken whole: %s%s."
            .formatted(
                winner == Side.OURS ? "their" : "our",
                Ranges.of(dropped.stream().limit(20).toList()),
                dropped.size() > 20 ? " and more" : ""));
    return winner == Side.OURS ? ours.image() : theirs.image();
  }

  /// The images that could take both sides' raw changes, the least disturbing first. A side that
  /// has rearranged data must be the one. The base lays all entries out afresh, clear of both
  /// sides' code.
  private List<Image> grounds() {
    List<Image> rearranged =
        Stream.of(ours, theirs).filter(Branch::rearranged).map(Branch::image).toList();
    return rearranged.isEmpty() ? List.of(ours.image(), theirs.image(), base) : rearranged;
  }

  /// Nothing if the raw changes would overwrite `ground`'s data, or lead its code away from it.
  private Optional<Image> withRawChanges(Image ground) {
    byte[] bytes = padded(ground).toArray();
    for (Branch side : List.of(ours, theirs)) {
      Bytes source = padded(side.image());
      side.raw().runs().forEach(run -> source.copyTo(bytes, run.start(), run));
    }
    Image patched = base.codecs().open(Allocator.grown(Bytes.copyOf(bytes), size));
    Ranges data = understanding.accounted(ground);
    boolean intact =
        understanding.accounted(patched).equals(data)
            && !data.overlaps(ground.bytes().differences(patched.bytes()));
    return Optional.of(patched).filter(_ -> intact);
  }

  private List<Conflict> clashes() {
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
    for (Range run : ours.taken().intersect(theirs.taken()).intersect(a.differences(b)).runs()) {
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
