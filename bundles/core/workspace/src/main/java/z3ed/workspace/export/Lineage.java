package z3ed.workspace.export;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.RomFile;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Step;

/// The states that led to a ROM as it is, by the SHA-256 of its file. What was undone is not among
/// them, nor what was lost when an older copy was put in its place.
final class Lineage {
  private record State(Step step, @Nullable State parent) {}

  private final RomFile rom;
  private final @Nullable History history;

  /// The latest first.
  private final Map<String, Step> states = new LinkedHashMap<>();

  private final Set<String> undone = new HashSet<>();

  Lineage(Invocation caller) {
    rom = caller.romFile();
    history = Session.withHistory(caller, Session::history).orElse(null);
    var seen = new HashMap<String, State>();
    State now = null;
    for (Step step : history == null ? List.<Step>of() : history.steps()) {
      if (step.kind() == Step.Kind.EDIT || !seen.containsKey(step.sha256())) {
        seen.put(step.sha256(), new State(step, now));
      }
      State next = requireNonNull(seen.get(step.sha256()));
      if (step.kind() == Step.Kind.UNDO && now != null) {
        undone.add(now.step().sha256());
      } else if (step.kind() == Step.Kind.EXTERNAL && !next.step().equals(step)) {
        undone.clear();
      }
      now = next;
    }
    for (; now != null; now = now.parent()) {
      states.putIfAbsent(now.step().sha256(), now.step());
    }
  }

  boolean has(String sha256) {
    return states.containsKey(sha256) || rom.whole().sha256().equals(sha256);
  }

  /// Whether the ROM was once in this state, and left it by an undo.
  boolean hasUndone(String sha256) {
    return undone.contains(sha256);
  }

  /// The latest first.
  List<String> all() {
    return List.copyOf(states.keySet());
  }

  /// Whether the ROM is as it is because of an edit.
  boolean isEdited() {
    return states.values().stream().limit(1).anyMatch(step -> step.kind() == Step.Kind.EDIT);
  }

  /// One of the states that it [#has].
  RomBytes image(String sha256) {
    Step step = states.get(sha256);
    return history == null || step == null
        ? rom.bytes()
        : Session.lenient(history.contentAfter(step)).bytes();
  }

  /// The ROM as z3ed first saw it.
  RomBytes origin() {
    return states.isEmpty() ? rom.bytes() : image(all().getLast());
  }
}
