package z3ed.local;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import z3ed.session.api.Charter;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;

/// What the notes come to. No file holds a verdict: everyone counts the votes, in the same order.
final class Minutes {
  private final Charter charter;
  private final String host;
  private final List<Event> events = new ArrayList<>();

  /// For each member, the hash of the note by which they joined.
  private final Map<String, String> seats = new HashMap<>();

  private final Map<String, String> pictures = new HashMap<>();
  private final Set<String> proposed = new HashSet<>();
  private final Map<String, Ballot> open = new LinkedHashMap<>();
  private final Ledger ledger;

  /// @param voters those whom the voters knew of. A newcomer of whom nobody had heard must not
  ///   reopen a vote that the others saw decided.
  private record Ballot(Map<String, Boolean> votes, Set<String> voters) {}

  Minutes(Charter charter, String host, List<Note> notes) {
    this.charter = charter;
    this.host = host;
    notes.forEach(this::take);
    ledger = Ledger.of(charter, host, events);
  }

  Ledger ledger() {
    return ledger;
  }

  Optional<String> seatOf(String member) {
    return Optional.ofNullable(seats.get(member));
  }

  Optional<String> pictureHash(String id) {
    return Optional.ofNullable(pictures.get(id));
  }

  private void take(Note note) {
    events.add(note.event());
    switch (note.event()) {
      case Event.Joined joined -> seats.putIfAbsent(joined.by(), note.hash());
      case Event.Left left -> {
        seats.remove(left.by());
        List.copyOf(open.keySet()).forEach(id -> count(id, note));
      }
      case Event.Shown shown -> pictures.putIfAbsent(shown.id(), note.picture());
      case Event.Proposed shared when proposed.add(shared.id()) ->
          open.put(shared.id(), new Ballot(new HashMap<>(), new HashSet<>()));
      case Event.Voted vote -> count(vote.proposalId(), note);
      default -> {}
    }
  }

  private void count(String id, Note cause) {
    Ballot ballot = open.get(id);
    if (ballot == null) {
      return;
    }
    if (cause.event() instanceof Event.Voted vote) {
      ballot.votes().put(vote.by(), vote.approved());
    }
    ballot.voters().addAll(cause.among());
    List<String> members = ballot.voters().stream().filter(seats::containsKey).toList();
    charter
        .decision()
        .verdict(ballot.votes(), members, host)
        .ifPresent(accepted -> {
          open.remove(id);
          events.add(new Event.Decided(cause.event().by(), cause.event().time(), id, accepted));
        });
  }
}
