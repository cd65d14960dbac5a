package z3ed.workspace.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Rats;
import z3ed.api.workspace.Change;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.SpaceRules;

/// Decides how much of a hack's layout must be exported as raw bytes.
///
/// A rebuild writes the entries into a *ground*: the base with the raw changes. Usually the ground
/// can leave every table where the base has it. Where the hack has put code in a table's place, or
/// left old data behind, the ground must have that codec's layout too.
final class Layout {
  /// How much the ground holds of one codec's bytes.
  private enum Kept {
    NOTHING,
    /// The hack's layout with the base's content, which most edits do not change.
    PLACES,
    BYTES
  }

  private final Comparison hack;
  private final Image base;
  private final Image rom;
  private final Ranges reserved;
  private final Map<Class<?>, Kept> kept = new HashMap<>();
  private List<Part<?>> astray = List.of();
  private boolean everyByte;
  private String flaw = "";

  Layout(Comparison hack, Ranges reserved) {
    this.hack = hack;
    this.reserved = reserved;
    base = hack.before();
    rom = hack.after();
  }

  private Kept kept(Part<?> part) {
    return kept.getOrDefault(part.type(), Kept.NOTHING);
  }

  /// The names of the codecs whose layout the ground has.
  List<String> kept() {
    return parts(part -> kept(part) != Kept.NOTHING).stream()
        .map(part -> part.codec().name())
        .toList();
  }

  private List<Part<?>> parts(Predicate<Part<?>> chosen) {
    return base.parts().stream()
        .filter(part -> part.isReadable() && rom.part(part.type()).isReadable())
        .filter(chosen)
        .toList();
  }

  RomBytes ground() {
    if (everyByte) {
      return rom.bytes();
    }
    Image source = rom;
    for (Part<?> part : parts(part -> kept(part) == Kept.PLACES)) {
      try {
        source =
            new Wanted(Map.of(part.type(), part.readAll()))
                .onto(source, new SpaceRules(false, true, reserved));
      } catch (UserError _) {
        kept.put(part.type(), Kept.BYTES);
      }
    }
    Predicate<Part<?>> isKept = part -> kept(part) != Kept.NOTHING;
    Ranges data = source.claims(isKept);
    Ranges blocks = ourBlocks(source, data::overlaps);
    RomBytes from = source.bytes();
    List<Range> runs =
        new Comparison(base, source)
            .raw()
            .plus(data)
            .plus(blocks)
            .plus(base.claims(isKept))
            .intersect(new Range(0, from.size()))
            .runs();
    return RomBytes.of(base.bytes().resized(from.size()))
        .edited(ground -> runs.forEach(run -> from.copyTo(ground, run.start(), run)));
  }

  private static Ranges ourBlocks(Image image, Predicate<Range> chosen) {
    return Ranges.of(
        image.tags().stream().filter(Rats::ours).map(Rats::block).filter(chosen).toList());
  }

  /// Whether `rebuild` gives the hack. If not, it notes which codecs are to blame.
  boolean accepts(Supplier<Image> rebuild) {
    Image rebuilt;
    try {
      rebuilt = rebuild.get();
    } catch (UserError e) {
      flaw = e.getMessage();
      // Code lies in a table's place, or the entries fit only as the hack has them.
      Ranges raw = hack.raw();
      astray = parts(part -> kept(part) != Kept.BYTES && part.claims().overlaps(raw));
      return false;
    }
    var difference = new Comparison(rom, rebuilt);
    flaw = difference.changes(Names.NONE).stream().findFirst().map(Change::summary).orElse(flaw);
    Ranges raw = difference.raw();
    astray =
        parts(part ->
            !difference.entries(part.type()).isEmpty()
                || Stream.of(base, rom, rebuilt)
                    .anyMatch(image -> image.part(part.type()).claims().overlaps(raw))
                || isMovedForCode(part, rebuilt));
    return raw.isEmpty() && astray.isEmpty();
  }

  /// What was wrong with the last rebuild.
  String flaw() {
    return flaw;
  }

  /// Data that lies in a bank of its own, and not in a block of ours, may be known to the hack's
  /// code by its address. A comparison cannot see that.
  private boolean isMovedForCode(Part<?> part, Image rebuilt) {
    Ranges ours = ourBlocks(rom, _ -> true);
    Ranges usual = part.claims().plus(rebuilt.part(part.type()).claims());
    return rom.part(part.type()).claims().minus(ours).runs().stream()
            .map(run -> Range.sized(run.start() / RomBytes.BANK * RomBytes.BANK, RomBytes.BANK))
            .anyMatch(bank -> !usual.overlaps(bank))
        && !hack.raw().isEmpty();
  }

  /// Takes the next step towards the hack's own bytes. False if there is none.
  boolean keepMore() {
    if (keepMore(astray)
        || keepMore(parts(part -> rom.part(part.type()).claims().overlaps(hack.differing())))) {
      return true;
    }
    boolean wasLast = everyByte;
    everyByte = true;
    return !wasLast;
  }

  private boolean keepMore(List<Part<?>> parts) {
    List<Part<?>> open = parts.stream().filter(part -> kept(part) != Kept.BYTES).toList();
    open.forEach(
        part -> kept.put(part.type(), kept(part) == Kept.NOTHING ? Kept.PLACES : Kept.BYTES));
    return !open.isEmpty();
  }
}
