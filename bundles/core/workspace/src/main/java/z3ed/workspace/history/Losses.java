package z3ed.workspace.history;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.workspace.Change;

/// The steps that other tools' saves have cost a history, and that nobody has reapplied.
public record Losses(History history, BiFunction<Bytes, Bytes, List<Change>> diff) {
  private static final Pattern NUMBER = Pattern.compile("[0-9]+");

  /// As [z3ed.api.workspace.Workspace#takenBack].
  public SortedMap<Integer, List<Change>> after(int since, Predicate<String> wanted) {
    List<Step> later = history.steps().stream().skip(since + 1L).toList();
    List<Step> saves = later.stream().filter(step -> step.kind() == Step.Kind.EXTERNAL).toList();
    var lost = new TreeMap<Integer, List<Change>>();
    if (saves.isEmpty()) {
      return lost;
    }
    Stream.concat(
            saves.stream().flatMap(this::named),
            Stream.of(history.steps().get(since))
                .filter(
                    step -> step.kind() == Step.Kind.EDIT && isOverwritten(step, saves.getFirst())))
        .filter(step -> wanted.test(step.cause().description()))
        .filter(step ->
            later.stream()
                .noneMatch(other -> other.cause().description().equals("reapply " + step.title())))
        .forEach(step -> lost.computeIfAbsent(step.number(), _ -> changes(step)));
    return lost;
  }

  /// Those that [StaleSave] found when the save was first seen.
  private Stream<Step> named(Step save) {
    String description = save.cause().description();
    return description.contains(History.TOOK_BACK)
        ? NUMBER.matcher(description).results().map(number -> history.find(number.group()))
        : Stream.empty();
  }

  /// A stale editor that made its own edit in the same place, as by adding to the same list, puts
  /// no old value back. All that shows is that nothing of the step is left.
  private boolean isOverwritten(Step step, Step save) {
    List<Change> saved = changes(save);
    return changes(step).stream().allMatch(change -> saved.stream().anyMatch(change::overlaps));
  }

  private List<Change> changes(Step step) {
    return diff.apply(history.contentBefore(step), history.contentAfter(step));
  }
}
