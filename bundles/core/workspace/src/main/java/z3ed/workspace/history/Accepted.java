package z3ed.workspace.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/// Which proposals are in the ROM after each step. An undo, a revert or a restore can bring one
/// back although the step that accepted it was in effect all along.
final class Accepted {
  /// The proposal that each bit stands for. What another tool drops still counts as there, so one
  /// that a step brings in again gets a further bit.
  private final List<String> ids = new ArrayList<>();

  private final List<BitSet> after = new ArrayList<>();

  Accepted(List<Step> steps) {
    var now = new BitSet();
    for (Step step : steps) {
      now = step.kind() == Step.Kind.EXTERNAL ? now : next(now, step.cause());
      after.add(now);
    }
  }

  /// The ids of those that `replay` brings in.
  List<String> broughtBy(Step.Replay replay) {
    return ids(minus(after.get(replay.to()), after.get(replay.from())));
  }

  private BitSet next(BitSet before, Step.Cause cause) {
    if (cause.replays().isEmpty() && cause.proposalIds().isEmpty()) {
      return before;
    }
    var now = (BitSet) before.clone();
    for (Step.Replay replay : cause.replays()) {
      now.andNot(minus(after.get(replay.from()), after.get(replay.to())));
      now.or(minus(after.get(replay.to()), after.get(replay.from())));
    }
    Set<String> back = Set.copyOf(ids(minus(now, before)));
    for (String id : cause.proposalIds()) {
      if (!back.contains(id)) {
        now.set(ids.size());
        ids.add(id);
      }
    }
    return now;
  }

  private List<String> ids(BitSet bits) {
    return bits.stream().mapToObj(ids::get).distinct().toList();
  }

  private static BitSet minus(BitSet bits, BitSet others) {
    var rest = (BitSet) bits.clone();
    rest.andNot(others);
    return rest;
  }
}
