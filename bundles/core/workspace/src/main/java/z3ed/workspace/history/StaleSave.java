package z3ed.workspace.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;

/// Finds the edits of ours that another tool took back, as an editor does when it saves a ROM that
/// it opened before them.
record StaleSave(List<Step> steps, Journal journal, BiFunction<Bytes, Bytes, List<Change>> diff) {
  /// How many steps back it compares by meaning. A file put back byte for byte has no such limit.
  private static final int DEPTH = 200;

  /// The steps that the change from `last` to `now` took back, oldest first.
  List<Step> lost(Bytes last, Bytes now) {
    SortedSet<Integer> lost = exactly(now.sha256());
    return (lost.isEmpty() ? byMeaning(last, now) : lost).stream().map(steps::get).toList();
  }

  /// The edits in effect since the file last was what it is now.
  private SortedSet<Integer> exactly(String sha256) {
    var lost = new TreeSet<Integer>();
    for (Step step : Stacks.of(steps).done().reversed()) {
      if (step.kind() == Step.Kind.EXTERNAL) {
        break;
      }
      lost.add(step.number());
      if (steps.get(step.number() - 1).sha256().equals(sha256)) {
        return lost;
      }
    }
    return new TreeSet<>();
  }

  /// Walks back until each changed place has the value that it has again now. The edits of that
  /// place on the way are the lost ones.
  private SortedSet<Integer> byMeaning(Bytes last, Bytes now) {
    var open = new HashMap<String, Change>();
    diff.apply(last, now).forEach(change -> open.put(change.entry() + change.at(), change));
    var passed = new HashMap<String, List<Step>>();
    var lost = new TreeSet<Integer>();
    Set<Step> inEffect = Set.copyOf(Stacks.of(steps).done());
    Bytes after = last;
    for (Step step :
        steps.reversed().stream().filter(step -> !step.snapshot()).limit(DEPTH).toList()) {
      Optional<Bytes> before = open.isEmpty() ? Optional.empty() : journal.across(step, after);
      if (before.isEmpty()) {
        break;
      }
      for (Change edit : diff.apply(before.get(), after)) {
        String place = edit.entry() + edit.at();
        if (edit.entry().equals(Change.RAW) && !passed.containsKey(place)) {
          open.computeIfAbsent(place, _ -> atBytesOf(edit, last, now));
        }
        Change external = open.get(place);
        if (external != null) {
          List<Step> edits = passed.computeIfAbsent(place, _ -> new ArrayList<>());
          edits.add(step);
          if (Objects.equals(edit.before(), external.after())) {
            edits.stream()
                .filter(s -> s.kind() == Step.Kind.EDIT && inEffect.contains(s))
                .forEach(s -> lost.add(s.number()));
            open.remove(place);
          }
        }
      }
      after = before.get();
    }
    return lost;
  }

  /// What became of the bytes of a raw `edit`, since a diff joins them with their neighbours. Null
  /// if they are as they were.
  private static @Nullable Change atBytesOf(Change edit, Bytes last, Bytes now) {
    String[] ends = edit.at().split("-", -1);
    var run = new Range(Numbers.parse(ends[0]), Numbers.parse(ends[ends.length - 1]) + 1);
    Bytes was = rawAt(run, last);
    Bytes is = rawAt(run, now);
    return was.equals(is) ? null : new Change(Change.RAW, edit.at(), was, is, "");
  }

  private static Bytes rawAt(Range run, Bytes file) {
    int start = run.start() + RomFile.imageStart(file).orElse(0);
    return Bytes.generate(run.size(), i -> start + i < file.size() ? file.u8(start + i) : 0);
  }
}
