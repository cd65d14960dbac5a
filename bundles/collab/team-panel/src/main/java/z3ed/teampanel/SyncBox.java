package z3ed.teampanel;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import z3ed.api.Text;
import z3ed.session.api.Ledger;
import z3ed.session.api.SyncState;
import z3ed.session.api.Team;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tone;

/// How the ROM stands to the session, and the questions that get a paused sync going again.
final class SyncBox {
  private static final String CODE =
      "z3ed cannot tell what these bytes do. They are usually code, which runs when the game is played. Until you take them, nothing is sent or received.";
  private static final String STALE = "If your file is sent as it is, everyone gets these changes.";

  private final View view;
  private final Presence presence;
  private final Reviews reviews;
  private final JLabel state = Widgets.named("label:Sync", Widgets.heading(""));
  private final JTextArea why = Parts.text("Sync Detail", "");
  private final JButton review =
      Widgets.named("button:Review Incoming", Widgets.button("Review…", this::review));
  private final JButton retry;
  private final JComponent buttons;
  private final Notice notice;
  private Situation now = Situation.NONE;

  /// The code that the person agreed to, which a policy may yet hold up.
  private String agreed = "";

  SyncBox(View view, Presence presence, Reviews reviews) {
    this.view = view;
    this.presence = presence;
    this.reviews = reviews;
    retry =
        Widgets.button("Try Again", () -> presence.syncNow(new Team.Leave(agreed, false, null)));
    buttons = Parts.row(Parts.primary(review), retry);
    notice = new Notice(Tone.QUIET, state, why, buttons);
  }

  JComponent component() {
    return notice;
  }

  void show(Situation next) {
    now = next;
    SyncState sync = next.sync();
    SyncState.Pause pause = next.pause();
    review.setVisible(false);
    retry.setVisible(false);
    if (next.unseated()) {
      say(Tone.BAD, "Out of the session", next.offline() + "\nLeave, to host or join again.");
    } else if (next.offline() != null) {
      say(Tone.BAD, "Offline", next.offline() + "\nWhat you save meanwhile is sent later.");
    } else if (next.failure() != null) {
      say(Tone.BAD, "Cannot sync", next.failure());
      retry.setVisible(true);
    } else if (pause != null) {
      say(Tone.CAUTION, "Paused", Wording.of(pause));
      review.setVisible(pause.cause() != SyncState.Cause.BROKEN);
      retry.setVisible(pause.cause() != SyncState.Cause.CODE);
    } else if (sync == null) {
      say(Tone.QUIET, "Connecting…", "");
    } else {
      say(sync.inStep() ? Tone.GOOD : Tone.ACCENT, Text.capitalised(sync.summary()), "");
    }
    buttons.setVisible(review.isVisible() || retry.isVisible());
  }

  private void say(Tone tone, String text, String detail) {
    notice.setTone(tone);
    state.setText(text);
    why.setText(
        detail
            .lines()
            .limit(5)
            .map(line -> Parts.brief(line, 300))
            .collect(Collectors.joining("\n")));
    why.setVisible(!detail.isEmpty());
  }

  private void review() {
    SyncState.Pause pause = now.pause();
    Ledger ledger = now.ledger();
    if (pause == null || ledger == null) {
      return;
    }
    var stay = new Dialog.Choice("Stay Paused", () -> {});
    if (pause.cause() == SyncState.Cause.CODE) {
      view.ask(
          new Dialog(
              "Code from the Team",
              changes(pause, "list:Code", CODE),
              List.of(
                  stay,
                  new Dialog.Choice(
                      "Take the Code",
                      () -> {
                        agreed = pause.token();
                        presence.syncNow(new Team.Leave(agreed, false, null));
                      }))));
      return;
    } else if (pause.cause() == SyncState.Cause.STALE) {
      view.ask(
          new Dialog(
              "A Save that Undoes the Team's Edits",
              changes(pause, "list:Undone", STALE),
              // Neither Escape nor Enter sends it.
              List.of(
                  Dialog.CANCEL,
                  new Dialog.Choice(
                      "Undo Them for Everyone",
                      () -> presence.syncNow(new Team.Leave(agreed, false, null, true))),
                  stay)));
      return;
    }
    var reason = Widgets.named("input:Reason", new JTextField());
    reason.putClientProperty(
        "JTextField.placeholderText", "The reason for an override, which is logged");
    reviews.open(
        "Changes from the Team",
        new Stack(8, Parts.text("Objection", Wording.of(pause)), reason),
        (team, caller) -> team.incoming(caller, ledger),
        List.of(
            stay,
            new Dialog.Choice(
                "Ignore Warnings", () -> presence.syncNow(new Team.Leave(agreed, true, null))),
            new Dialog.Choice(
                "Override",
                () -> presence.syncNow(new Team.Leave(agreed, true, reason.getText().strip())),
                reason)));
  }

  /// Exactly the changes that the pause is about.
  private static JComponent changes(SyncState.Pause pause, String name, String meaning) {
    var changes =
        Widgets.named(
            name,
            new JList<>(
                pause.changes().stream()
                    .map(change -> Parts.brief(change.summary(), 300))
                    .toArray(String[]::new)));
    changes.setVisibleRowCount(Math.clamp(pause.changes().size(), 3, 14));
    JScrollPane scrolling = Widgets.scrolling(Parts.monospaced(changes));
    scrolling.setPreferredSize(new Dimension(640, scrolling.getPreferredSize().height));
    var whole = new JPanel(new BorderLayout(0, 10));
    whole.add(
        new Stack(0, Parts.text("Warning", Wording.of(pause) + "\n\n" + meaning)),
        BorderLayout.NORTH);
    whole.add(scrolling);
    return whole;
  }
}
