package z3ed.session;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Offer;
import z3ed.session.api.Team;

/// A shared proposal as commands show it.
///
/// @param status `open`, `accepted` or `rejected`
/// @param applied whether its changes have entered the chain
/// @param note why they have not, if it was accepted and they could not
public record SharedProposal(
    String id,
    String by,
    String title,
    String status,
    Map<String, Boolean> votes,
    boolean applied,
    @Nullable String note)
    implements Report {
  static SharedProposal find(Invocation caller, Ledger ledger, String id) {
    return of(caller.service(Team.class).vetted(caller, ledger), Motions.find(ledger, id));
  }

  /// @param ledger a [vetted][Team#vetted] one
  static SharedProposal of(Ledger ledger, Ledger.Motion motion) {
    Optional<Event.Synced> link = Motions.linkOf(ledger, motion);
    boolean applied = link.filter(each -> !each.baseHash().equals(each.romHash())).isPresent();
    return new SharedProposal(
        motion.shared().id(),
        motion.shared().by(),
        Offer.in(motion.shared().data()).title(),
        motion.accepted() == null ? "open" : motion.accepted() ? "accepted" : "rejected",
        motion.votes(),
        applied,
        applied ? null : link.map(Event.Synced::description).orElse(null));
  }

  String standing() {
    return status + (applied ? ", applied" : note == null ? "" : ", but " + note);
  }

  String tally() {
    return votes.entrySet().stream()
        .map(vote -> vote.getKey() + (vote.getValue() ? " yes" : " no"))
        .collect(Collectors.joining(", "));
  }

  @Override
  public String text() {
    String next =
        status.equals("open")
            ? "Members review it with `z3ed proposal diff %.8s`, and vote with `z3ed proposal vote %1$.8s yes`."
                .formatted(id)
            : status.equals("accepted") && !applied && note == null
                ? "`z3ed net sync` brings it into the ROM."
                : "";
    return Stream.of(
            "Proposal %s by %s: %s".formatted(id, by, title),
            "It is %s%s.".formatted(standing(), votes.isEmpty() ? "" : " (" + tally() + ")"),
            next)
        .filter(line -> !line.isEmpty())
        .map(Text::oneLine)
        .collect(Collectors.joining("\n"));
  }
}
