package z3ed.workspace.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Which proposals are in the ROM after each step. An undo, a revert or a restore can bring one
/// back although the step that accepted it was in effect all along.
public final class Accepted {
  /// The description of a step that names another by its [Step#title].
  private static final Pattern NAMING =
      Pattern.compile("(revert|reapply|restore) step (\\d{1,9}) \\((.*)\\)", Pattern.DOTALL);

  private final List<Step> steps;
  private final Map<String, Integer> bits = new LinkedHashMap<>();
  private final List<BitSet> after = new ArrayList<>();

  public Accepted(List<Step> steps) {
    this.steps = steps;
    var done = new ArrayList<Step>();
    var undone = new ArrayList<Step>();
    for (Step step : steps) {
      after.add(
          switch (step.kind()) {
            case START, MARK -> before(step);
            case EDIT, EXTERNAL -> {
              done.add(step);
              yield edited(step);
            }
            case UNDO -> {
              undone.add(done.removeLast());
              yield before(undone.getLast());
            }
            case REDO -> {
              done.add(undone.removeLast());
              yield after(done.getLast());
            }
          });
    }
  }

  /// The ids of those that are in after the step numbered `to`, and not after `from`.
  public List<String> gained(int from, int to) {
    return bits.entrySet().stream()
        .filter(bit -> after.get(to).get(bit.getValue()) && !after.get(from).get(bit.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private BitSet edited(Step step) {
    Matcher naming = NAMING.matcher(step.cause().description());
    Optional<Step> named = naming.matches() ? named(naming, step) : Optional.empty();
    if (named.isPresent()) {
      Step other = named.get();
      return switch (naming.group(1)) {
        case "revert" -> merged(before(step), after(other), before(other));
        case "reapply" -> merged(before(step), before(other), after(other));
        default -> after(other);
      };
    }
    var now = (BitSet) before(step).clone();
    String id = step.cause().proposalId();
    if (id != null) {
      now.set(bits.computeIfAbsent(id, _ -> bits.size()));
    }
    return now;
  }

  /// The steps of a ROM that was renamed over another have higher numbers than they had.
  private Optional<Step> named(Matcher naming, Step by) {
    int number = Math.min(Integer.parseInt(naming.group(2)), by.number());
    return steps.subList(number, by.number()).stream()
        .filter(step -> step.cause().description().equals(naming.group(3)))
        .findFirst();
  }

  /// `now`, with the changes that lead `from` one state `to` another.
  private static BitSet merged(BitSet now, BitSet from, BitSet to) {
    var merged = (BitSet) now.clone();
    IntStream.concat(from.stream(), to.stream())
        .filter(bit -> from.get(bit) != to.get(bit))
        .forEach(bit -> merged.set(bit, to.get(bit)));
    return merged;
  }

  private BitSet before(Step step) {
    return step.number() == 0 ? new BitSet() : after.get(step.number() - 1);
  }

  private BitSet after(Step step) {
    return after.get(step.number());
  }
}
