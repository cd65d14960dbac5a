package z3ed.server.hub;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.server.core.Limits;
import z3ed.server.store.Entry;

/// The drafts that go into one commit.
final class Round {
  private final Terms terms;
  private final Limits limits;
  private final long bytesBefore;
  private final List<Fact> facts = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Fact>> byKey = new HashMap<>();
  private State state;

  Round(Terms terms, Limits limits, State state) {
    this.terms = terms;
    this.limits = limits;
    this.state = state;
    bytesBefore = state.bytes();
  }

  /// Adds a request's events, unless it is a `trial` or was `done` before.
  Session.Receipt take(
      @Nullable String key, List<Entry> done, boolean trial, Consumer<Draft> rule) {
    List<Fact> before = done.isEmpty() ? byKey.get(key) : done.stream().map(Fact::of).toList();
    if (before != null) {
      return receipt(before, true);
    }
    var draft = new Draft(terms, limits, state);
    rule.accept(draft);
    if (!trial) {
      state = draft.state();
      facts.addAll(draft.facts());
      draft.facts().forEach(fact -> entries.add(fact.entry(key)));
      if (key != null) {
        byKey.put(key, draft.facts());
      }
    }
    return receipt(draft.facts(), false);
  }

  private Session.Receipt receipt(List<Fact> own, boolean repeated) {
    return own.isEmpty()
        ? new Session.Receipt(state, state.seq(), "", repeated)
        : new Session.Receipt(state, own.getLast().seq, own.getFirst().id(), repeated);
  }

  State state() {
    return state;
  }

  long bytes() {
    return state.bytes() - bytesBefore;
  }

  List<Fact> facts() {
    return facts;
  }

  List<Entry> entries() {
    return entries;
  }
}
