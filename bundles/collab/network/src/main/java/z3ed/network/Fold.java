package z3ed.network;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import z3ed.session.api.Charter;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;

/// A ledger that takes one event at a time, at a cost that does not grow with the session's past.
/// [Ledger#of] still judges each event, but beside only the few that bear on it.
final class Fold {
  private final Charter charter;

  private final Growing<Event> events = new Growing<>(Event[]::new);
  private final Growing<Event.Synced> chain = new Growing<>(Event.Synced[]::new);
  private final Map<String, Ledger.Motion> motions = new LinkedHashMap<>();
  private List<String> members = List.of();
  private String host;
  private String head;
  private @Nullable List<Ledger.Motion> proposals;
  private @Nullable Ledger ledger;

  Fold(Charter charter, String host) {
    this.charter = charter;
    this.host = host;
    head = charter.baseHash();
  }

  String host() {
    return host;
  }

  void add(Event event) {
    var story = new ArrayList<Event>();
    switch (event) {
      case Event.Joined _ -> retellMembers(event.time(), story);
      case Event.Left _, Event.Removed _ -> {
        retellMembers(event.time(), story);
        motions.values().stream()
            .filter(motion -> motion.accepted() == null)
            .forEach(open -> retell(open.shared().id(), story));
      }
      case Event.Proposed shared -> retell(shared.id(), story);
      case Event.Voted vote -> retell(vote.proposalId(), story);
      case Event.Decided verdict -> retell(verdict.proposalId(), story);
      case Event.Said _, Event.Shown _, Event.Synced _ -> {}
    }
    story.add(event);
    Ledger after = Ledger.of(new Charter(charter.name(), head, charter.decision()), host, story);
    if (after.events().size() < story.size()) {
      return;
    }
    events.add(event);
    after.chain().forEach(chain::add);
    head = after.head();
    if (event instanceof Event.Joined
        || event instanceof Event.Left
        || event instanceof Event.Removed) {
      members = after.members();
      host = after.host();
    }
    for (Ledger.Motion motion : after.proposals()) {
      motions.put(motion.shared().id(), motion);
      proposals = null;
    }
    ledger = null;
  }

  private void retellMembers(Instant time, List<Event> story) {
    members.forEach(name -> story.add(new Event.Joined(name, time, name.equals(host))));
  }

  /// Adds events that leave a proposal as it stands.
  private void retell(String id, List<Event> story) {
    Ledger.Motion motion = motions.get(id);
    if (motion != null) {
      Event.Proposed shared = motion.shared();
      story.add(shared);
      motion
          .votes()
          .forEach((name, vote) -> story.add(new Event.Voted(name, shared.time(), id, vote)));
      if (motion.accepted() != null) {
        story.add(new Event.Decided(host, shared.time(), id, motion.accepted()));
      }
    }
  }

  /// The same object until an event counts.
  Ledger ledger() {
    if (proposals == null) {
      proposals = List.copyOf(motions.values());
    }
    if (ledger == null) {
      ledger = new Ledger(charter, host, members, chain.now(), proposals, events.now());
    }
    return ledger;
  }
}
