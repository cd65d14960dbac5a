package z3ed.session.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A session as its events leave it. It does not change: later events make a new one.
///
/// @param host as of the last event, or empty if everyone has left
/// @param members in the order in which they joined
/// @param chain each link starts where the one before ends
/// @param events those that counted, in order
public record Ledger(
    Charter charter,
    String host,
    List<String> members,
    List<Event.Synced> chain,
    List<Motion> proposals,
    List<Event> events) {
  /// A shared proposal.
  ///
  /// @param accepted null while it is open
  public record Motion(
      Event.Proposed shared, Map<String, Boolean> votes, @Nullable Boolean accepted) {}

  /// Folds `events`, which are in the session's order. One that does not fit, such as a link that
  /// does not start at the head, is left out.
  public static Ledger of(Charter charter, String firstHost, List<Event> events) {
    String host = firstHost;
    var members = new LinkedHashSet<String>();
    var chain = new ArrayList<Event.Synced>();
    var motions = new LinkedHashMap<String, Motion>();
    var counted = new ArrayList<Event>();
    for (Event event : events) {
      boolean fits =
          switch (event) {
            case Event.Joined joined -> members.add(joined.by());
            case Event.Left left -> unseat(left.by(), members, motions);
            case Event.Removed removal -> unseat(removal.member(), members, motions);
            case Event.Said _, Event.Shown _ -> true;
            case Event.Synced link ->
                link.baseHash().equals(head(charter, chain)) && chain.add(link);
            case Event.Proposed shared ->
                motions.putIfAbsent(shared.id(), new Motion(shared, Map.of(), null)) == null;
            case Event.Voted vote ->
                amend(
                    motions,
                    vote.proposalId(),
                    open -> {
                      var votes = new LinkedHashMap<>(open.votes());
                      votes.put(vote.by(), vote.approved());
                      return new Motion(open.shared(), Collections.unmodifiableMap(votes), null);
                    });
            case Event.Decided verdict ->
                amend(
                    motions,
                    verdict.proposalId(),
                    open -> new Motion(open.shared(), open.votes(), verdict.accepted()));
          };
      if (fits) {
        counted.add(event);
        if (event instanceof Event.Joined joined) {
          host = joined.asHost() ? joined.by() : Decision.host(host, members);
        } else if (event instanceof Event.Left || event instanceof Event.Removed) {
          host = Decision.host(host, members);
        }
      }
    }
    return new Ledger(
        charter,
        host,
        List.copyOf(members),
        List.copyOf(chain),
        List.copyOf(motions.values()),
        List.copyOf(counted));
  }

  /// A member's votes on what is still open go with them.
  private static boolean unseat(String member, Set<String> members, Map<String, Motion> motions) {
    if (!members.remove(member)) {
      return false;
    }
    for (String id : List.copyOf(motions.keySet())) {
      amend(
          motions,
          id,
          open -> {
            var votes = new LinkedHashMap<>(open.votes());
            votes.remove(member);
            return new Motion(open.shared(), Collections.unmodifiableMap(votes), null);
          });
    }
    return true;
  }

  private static boolean amend(
      Map<String, Motion> motions, String id, UnaryOperator<Motion> change) {
    Motion motion = motions.get(id);
    if (motion == null || motion.accepted() != null) {
      return false;
    }
    motions.put(id, change.apply(motion));
    return true;
  }

  private static String head(Charter charter, List<Event.Synced> chain) {
    return chain.isEmpty() ? charter.baseHash() : chain.getLast().romHash();
  }

  public Optional<Motion> proposal(String id) {
    return proposals.stream().filter(motion -> motion.shared().id().equals(id)).findFirst();
  }

  /// The events of one kind, in order.
  public <E extends Event> Stream<E> all(Class<E> kind) {
    return events.stream().filter(kind::isInstance).map(kind::cast);
  }

  /// The hash of the ROM at the end of the chain.
  public String head() {
    return head(charter, chain);
  }
}
