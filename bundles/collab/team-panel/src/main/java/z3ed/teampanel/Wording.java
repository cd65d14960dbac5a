package z3ed.teampanel;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.stream.Collectors;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.session.api.Decision;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Offer;
import z3ed.session.api.SyncState;
import z3ed.workbench.parts.Parts;

/// A session's doings, in words.
final class Wording {
  private Wording() {}

  static String of(Event event, Ledger ledger) {
    String by = name(event.by());
    return switch (event) {
      case Event.Joined _ -> by + " joined";
      case Event.Left _ -> by + " left";
      case Event.Removed removal -> by + " removed " + name(removal.member());
      case Event.Said said -> by + ": " + said.text();
      case Event.Shown _ -> by + " shared a picture";
      case Event.Synced link ->
          "%s changed the ROM: %s".formatted(by, Parts.brief(link.description(), 200));
      case Event.Proposed shared -> "%s proposed %s".formatted(by, title(ledger, shared.id()));
      case Event.Voted vote ->
          "%s voted %s %s"
              .formatted(by, vote.approved() ? "for" : "against", title(ledger, vote.proposalId()));
      case Event.Decided verdict ->
          "%s was %s"
              .formatted(
                  title(ledger, verdict.proposalId()),
                  verdict.accepted() ? "accepted" : "rejected");
    };
  }

  private static String title(Ledger ledger, String proposalId) {
    return ledger
        .proposal(proposalId)
        .map(motion -> "“" + title(motion) + "”")
        .orElse("a proposal");
  }

  static String title(Ledger.Motion motion) {
    return Parts.brief(Offer.in(motion.shared().data()).title(), 120);
  }

  static String name(String member) {
    return Parts.brief(member, 40);
  }

  static String of(Decision decision) {
    return switch (decision) {
      case HOST -> "the host";
      case MAJORITY -> "a majority";
      case ALL -> "everyone";
    };
  }

  /// Whether `advice` is to run a command for which the workbench has a control.
  static boolean isForShell(String advice) {
    return advice.matches("(?s).*z3ed (net|proposal|history reapply) .*");
  }

  /// Leaves out the hints that are [for a shell][#isForShell].
  static UserError inPanel(UserError error) {
    var worded = new UserError(error.kind(), error.getMessage(), error);
    error.hints().stream().filter(hint -> !isForShell(hint)).forEach(worded::hint);
    error.details().forEach(worded::detail);
    return worded;
  }

  static String of(SyncState.Pause pause) {
    String fact = Text.capitalised(pause.message());
    return pause.steps().isEmpty()
        ? fact
        : "%s. Reapply on step %s in the History panel brings them back."
            .formatted(
                fact,
                pause.steps().stream().map(String::valueOf).collect(Collectors.joining(", then ")));
  }

  /// The time of day, with the date unless that is today.
  static String when(Instant time) {
    ZonedDateTime local = time.atZone(ZoneId.systemDefault());
    boolean today = local.toLocalDate().equals(LocalDate.now(local.getZone()));
    return DateTimeFormatter.ofPattern(today ? "HH:mm" : "uuuu-MM-dd HH:mm").format(local);
  }
}
