package z3ed.teampanel;

import static java.util.stream.Collectors.joining;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import z3ed.api.UserError;
import z3ed.api.workspace.Proposals;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Team;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tone;

/// The shared proposals, open ones first. Each one's widgets end in its number: `Approve 2`.
final class Motions {
  private static final int MOST_SHOWN = 100;

  private final View view;
  private final Presence presence;
  private final Reviews reviews;
  private final String me;
  private final Stack stack = new Stack(8).padded(8, 12);
  private List<?> drawn = List.of();

  Motions(View view, Presence presence, Reviews reviews, String me) {
    this.view = view;
    this.presence = presence;
    this.reviews = reviews;
    this.me = me;
  }

  JComponent component() {
    var whole = new JPanel(new BorderLayout());
    whole.add(
        new Stack(
                0,
                Parts.row(
                    Widgets.named(
                        "button:Share Proposal",
                        Widgets.button("Share a Proposal…", this::choose))))
            .padded(8, 12),
        BorderLayout.NORTH);
    whole.add(Widgets.scrolling(stack));
    return whole;
  }

  void show(Ledger ledger, List<Event.Synced> vetted) {
    List<Ledger.Motion> all = ledger.proposals();
    // A button must not be replaced under the mouse for a line of chat.
    List<?> now = List.of(all, ledger.chain(), vetted);
    if (now.equals(drawn)) {
      return;
    }
    drawn = now;
    stack.clear();
    IntStream.range(0, all.size())
        .boxed()
        .sorted(
            Comparator.comparing((Integer i) -> all.get(i).accepted() == null)
                .thenComparing(i -> i)
                .reversed())
        .limit(MOST_SHOWN)
        .forEach(i -> stack.add(card(all.get(i), i + 1, ledger, vetted)));
    if (all.isEmpty()) {
      stack.add(
          Parts.quiet(
              Parts.text(
                  "No Proposals",
                  "A shared proposal is applied for everyone once %s accepts it. An agent makes proposals, and so does File → Propose the Edits."
                      .formatted(Wording.of(ledger.charter().decision())))));
    }
  }

  private JComponent card(
      Ledger.Motion motion, int number, Ledger ledger, List<Event.Synced> vetted) {
    JTextArea title = Parts.text("Proposal " + number, Wording.title(motion));
    title.putClientProperty("FlatLaf.style", "font: bold");
    JButton review =
        Widgets.named(
            "button:Review " + number, Widgets.button("Review…", () -> review(motion, ledger)));
    Boolean accepted = motion.accepted();
    return new Notice(
        accepted == null ? Tone.CAUTION : accepted ? Tone.GOOD : Tone.QUIET,
        title,
        Parts.quiet(
            Parts.text(
                "Author " + number,
                Wording.name(motion.shared().by())
                    + "  ·  "
                    + Wording.when(motion.shared().time()))),
        Parts.text(
            "Verdict " + number,
            verdict(motion, ledger, vetted) + voters(motion, true) + voters(motion, false)),
        accepted == null
            ? Parts.row(
                review, Parts.spring(), ballot(motion, number, false), ballot(motion, number, true))
            : Parts.row(review));
  }

  private static String verdict(Ledger.Motion motion, Ledger ledger, List<Event.Synced> vetted) {
    Boolean accepted = motion.accepted();
    if (accepted == null) {
      return "Open: %s decides".formatted(Wording.of(ledger.charter().decision()));
    }
    if (!accepted) {
      return "Rejected";
    }
    // One that could not be applied has a link too, which changes nothing and says why.
    return vetted.stream()
        .filter(link -> link.proposalId().equals(motion.shared().id()))
        .findFirst()
        .map(link ->
            link.baseHash().equals(link.romHash())
                ? "Accepted, but " + Parts.brief(link.description(), 200)
                : "Accepted and applied")
        .orElse("Accepted");
  }

  private static String voters(Ledger.Motion motion, boolean approved) {
    String names =
        motion.votes().entrySet().stream()
            .filter(vote -> vote.getValue() == approved)
            .map(vote -> Wording.name(vote.getKey()))
            .collect(joining(", "));
    return names.isEmpty() ? "" : (approved ? "\nFor: " : "\nAgainst: ") + Parts.brief(names, 200);
  }

  private JButton ballot(Ledger.Motion motion, int number, boolean approved) {
    String verb = approved ? "Approve" : "Reject";
    JButton button = Widgets.button(verb, () -> vote(motion, approved));
    button.setEnabled(!Objects.equals(motion.votes().get(me), approved));
    return Widgets.named("button:%s %d".formatted(verb, number), button);
  }

  private void vote(Ledger.Motion motion, boolean approved) {
    view.spawn(
            job -> {
              job.caller()
                  .service(Team.class)
                  .vote(job.caller(), presence.line(), motion.shared().id(), approved);
              // A policy may have been waiting for this approval.
              presence.syncNow(Team.Leave.NONE);
              return true;
            })
        .then(_ -> view.tell(approved ? "You voted for it" : "You voted against it"))
        .failed(error -> view.fail(Wording.inPanel(error)));
  }

  private void review(Ledger.Motion motion, Ledger ledger) {
    var choices =
        new ArrayList<>(
            List.of(
                new Dialog.Choice("Close", () -> {}),
                new Dialog.Choice("Show in Editor", reviews::preview)));
    if (motion.accepted() == null) {
      choices.add(new Dialog.Choice("Reject", () -> vote(motion, false)));
    }
    // A member's policy may ask for their own approval of what the others have accepted.
    if (motion.accepted() == null
        || (motion.accepted() && !motion.votes().getOrDefault(me, false))) {
      choices.add(new Dialog.Choice("Approve", () -> vote(motion, true)));
    }
    reviews.open(
        "Shared Proposal",
        new Stack(
            0,
            Parts.text(
                "Proposal",
                "%s, from %s"
                    .formatted(Wording.title(motion), Wording.name(motion.shared().by())))),
        (team, caller) -> team.review(caller, ledger, motion.shared().id()),
        choices);
  }

  private void choose() {
    view.read(job ->
            job.caller().service(Proposals.class).list(job.caller()).stream()
                .filter(listed -> listed.status() == Proposals.Status.PENDING)
                .toList())
        .then(pending -> {
          if (pending.isEmpty()) {
            view.fail(
                new UserError("this ROM has no pending proposal")
                    .hint("File → Propose the Edits makes one of your unsaved edits"));
            return;
          }
          var choice = Widgets.named("combo:Proposal", new JComboBox<String>());
          pending.forEach(listed ->
              choice.addItem(
                  "%s  ·  %s  ·  %s"
                      .formatted(
                          Parts.brief(listed.prompt(), 60),
                          Wording.when(listed.created()),
                          listed.id())));
          view.ask(
              new Dialog(
                  "Share a Proposal",
                  choice,
                  List.of(
                      Dialog.CANCEL,
                      new Dialog.Choice(
                          "Share", () -> submit(pending.get(choice.getSelectedIndex()).id())))));
        });
  }

  private void submit(String id) {
    view.spawn(job -> job.caller().service(Team.class).submit(job.caller(), presence.line(), id))
        .then(_ -> view.tell("Shared " + id))
        .failed(error -> view.fail(Wording.inPanel(error)));
  }
}
