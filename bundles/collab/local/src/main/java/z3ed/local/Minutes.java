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
import z3ed.session.api.Decision;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;

/// What the notes come to. No file holds a verdict: everyone counts the votes, in the same order.
final class Minutes {
  private final Charter charter;

  private final List<Event> events = new ArrayList<>();

  /// For each member, in the order of joining, the token of their seat.
  private final Map<String, String> seats = new LinkedHashMap<>();

  private final Map<String, String> pictures = new HashMap<>();
  private final Set<String> proposed = new HashSet<>();
  private final Map<String, Ballot> open = new LinkedHashMap<>();
  private final Set<String> accepted = new HashSet<>();
  private final Ledger ledger;
  private String host;
  private String head;

  /// @param voters those whom the voters knew of. A newcomer of whom nobody had heard must not
  ///   reopen a vote that the others saw decided.
  private record Ballot(Map<String, Boolean> votes, Set<String> voters) {}

  Minutes(Charter charter, String host, List<Note> notes) {
    this.charter = charter;
    this.host = host;
    head = charter.baseHash();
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
    String by = note.event().by();
    if ((Note.needsSeat(note.event()) && !note.subject().equals(seats.get(by)))
        || (note.event() instanceof Event.Removed && !by.equals(host))) {
      return;
    }
    events.add(note.event());
    switch (note.event()) {
      case Event.Joined joined -> {
        seats.putIfAbsent(joined.by(), note.subject());
        host = Decision.host(host, seats.keySet());
      }
      case Event.Left left -> unseat(left.by(), note);
      case Event.Removed removal -> unseat(removal.member(), note);
      case Event.Shown shown -> pictures.putIfAbsent(shown.id(), note.subject());
      case Event.Synced link when link.baseHash().equals(head) -> extend(link);
      case Event.Proposed shared when proposed.add(shared.id()) ->
          open.put(shared.id(), new Ballot(new HashMap<>(), new HashSet<>()));
      case Event.Voted vote -> count(vote.proposalId(), note);
      default -> {}
    }
  }

  private void unseat(String member, Note cause) {
    seats.remove(member);
    host = Decision.host(host, seats.keySet());
    open.values().forEach(ballot -> ballot.votes().remove(member));
    List.copyOf(open.keySet()).forEach(id -> count(id, cause));
  }

  /// A file that came late may have undone the verdict on which a link was made. The link stays, as
  /// later ones build on it, and everyone is told.
  private void extend(Event.Synced link) {
    head = link.romHash();
    String id = link.proposalId();
    if (proposed.contains(id) && !accepted.contains(id) && !link.baseHash().equals(head)) {
      String text =
          "Proposal %.8s was applied while votes were on their way, and with those it is %s. Its changes stay in the ROM until someone undoes them."
              .formatted(id, open.containsKey(id) ? "not yet decided" : "rejected");
      events.add(new Event.Said("z3ed", link.time(), link.id(), text, "system"));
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
        .ifPresent(yes -> {
          open.remove(id);
          if (yes) {
            accepted.add(id);
          }
          events.add(new Event.Decided(cause.event().by(), cause.event().time(), id, yes));
        });
  }
}
