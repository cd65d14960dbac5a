package z3ed.workspace.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.rom.Header;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;

/// The steps that other tools' saves have cost a history, and that nobody has reapplied.
///
/// An editor that held an older ROM may put an old value back, or one of its own, and the second
/// looks like any edit. So a save costs a step whatever it changes of it, unless an earlier save
/// has shown that the editor had that step.
public final class Losses {
  private final History history;
  private final BiFunction<Bytes, Bytes, List<Change>> diff;
  private final Predicate<String> wanted;
  private final List<Step> steps;
  private final Set<Step> inEffect;

  /// What the steps did, from the last one back, as far as has been asked.
  private final List<Deed> deeds = new ArrayList<>();

  /// The file before the earliest of those.
  private Bytes earlier = Bytes.EMPTY;

  /// The lists that those made longer or shorter, where an index no longer names one element.
  private final Set<String> shifted = new HashSet<>();

  private record Deed(Map<String, List<Change>> byEntry, Ranges bytes) {}

  /// @param wanted tells by their descriptions which steps matter
  public Losses(
      History history, BiFunction<Bytes, Bytes, List<Change>> diff, Predicate<String> wanted) {
    this.history = history;
    this.diff = diff;
    this.wanted = wanted;
    steps = history.steps();
    inEffect = Set.copyOf(Stacks.of(steps).done());
  }

  /// As [z3ed.api.workspace.RomHistory#takenBack].
  public SortedMap<Integer, List<Change>> after(int seen, int since) {
    var lost = new TreeMap<Integer, List<Change>>();
    for (Step save : steps.stream().skip(since + 1L).toList()) {
      if (save.kind() != Step.Kind.EXTERNAL) {
        continue;
      }
      // What the save hit of the steps that reapplied others, by what they reapplied.
      var mended = new HashMap<Step.Replay, Set<Change>>();
      Set<Step.Replay> reapplied =
          steps.stream()
              .skip(save.number())
              .filter(inEffect::contains)
              .flatMap(step -> step.cause().replays().stream())
              .collect(Collectors.toSet());
      for (Step step : atRisk(save, seen)) {
        List<Change> hits = hits(save, step);
        for (Step.Replay replay : step.cause().replays()) {
          mended.computeIfAbsent(replay, _ -> new HashSet<>()).addAll(hits);
        }
        if (!reapplied.contains(step.forwards())
            && !mended.getOrDefault(step.forwards(), Set.of()).containsAll(hits)) {
          lost.computeIfAbsent(step.number(), _ -> new ArrayList<>()).addAll(hits);
        }
      }
    }
    return lost;
  }

  private boolean matters(Step step) {
    return step.kind() == Step.Kind.EDIT
        && inEffect.contains(step)
        && wanted.test(step.cause().description());
  }

  /// The steps that `save`'s editor may not have seen, the latest first.
  private List<Step> atRisk(Step save, int seen) {
    return Stream.concat(
            steps.subList(0, save.number()).reversed().stream()
                .takeWhile(step -> step.number() > seen && !showsFreshness(step)),
            named(save))
        .filter(this::matters)
        .distinct()
        .sorted(Comparator.comparingInt(Step::number).reversed())
        .toList();
  }

  /// Whether it is a save that kept all that came since the save before it, and something did.
  private boolean showsFreshness(Step save) {
    if (save.kind() != Step.Kind.EXTERNAL) {
      return false;
    }
    List<Step> came =
        steps.subList(0, save.number()).reversed().stream()
            .takeWhile(step -> step.kind() != Step.Kind.EXTERNAL)
            .filter(step -> matters(step) && !deed(step).byEntry().isEmpty())
            .toList();
    return !came.isEmpty() && came.stream().allMatch(step -> hits(save, step).isEmpty());
  }

  /// Those whose old values [StaleSave] found in the save when it was first seen.
  private Stream<Step> named(Step save) {
    return save.cause().replays().stream().map(replay -> steps.get(replay.from()));
  }

  /// The changes of `save` that may be to what `step` changed.
  private List<Change> hits(Step save, Step step) {
    Deed done = deed(step);
    Deed saved = deed(save);
    var hits = new ArrayList<Change>();
    done.byEntry()
        .forEach((entry, changes) -> {
          for (Change later : saved.byEntry().getOrDefault(entry, List.of())) {
            if (entry.equals(Change.RAW)
                ? done.bytes().overlaps(saved.bytes())
                : changes.stream().anyMatch(change -> undoes(later, change))) {
              hits.add(later);
            }
          }
        });
    return hits;
  }

  private boolean undoes(Change later, Change change) {
    String list = listOf(change);
    if (!shifted.contains(list) || !list.equals(listOf(later))) {
      return later.overlaps(change);
    }
    // To add an element undoes only a removal.
    return later.before() != null || change.after() == null;
  }

  /// The outermost list that it is in, or empty.
  private static String listOf(Change change) {
    int index = change.at().indexOf('[');
    return index < 0 ? "" : change.entry() + " " + change.at().substring(0, index);
  }

  private Deed deed(Step wantedStep) {
    while (steps.size() - deeds.size() > wantedStep.number()) {
      Step step = steps.get(steps.size() - deeds.size() - 1);
      Bytes after = deeds.isEmpty() ? history.contentAfter(step) : earlier;
      earlier = history.across(step, after).orElseGet(() -> history.contentBefore(step));
      List<Change> changes = diff.apply(earlier, after);
      changes.stream()
          .filter(change -> change.before() == null || change.after() == null)
          .map(Losses::listOf)
          .filter(list -> !list.isEmpty())
          .forEach(shifted::add);
      deeds.add(
          new Deed(
              changes.stream()
                  .collect(Collectors.groupingBy(Change::entry, TreeMap::new, Collectors.toList())),
              withoutChecksum(earlier.differences(after), after)));
    }
    return deeds.get(steps.size() - 1 - wantedStep.number());
  }

  private static Ranges withoutChecksum(Ranges bytes, Bytes file) {
    int copierHeader = RomFile.imageStart(file).orElse(0);
    return bytes.minus(
        new Range(Header.CHECKSUM.start() + copierHeader, Header.CHECKSUM.end() + copierHeader));
  }
}
