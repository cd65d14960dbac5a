package z3ed.agentpanels.proposals;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import z3ed.agentpanels.parts.Links;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.Verdict;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Changes;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// The chosen proposal: what was asked, how it stands, what it changes, and the buttons that
/// decide.
final class Detail {
  private final View view;
  private final Standing standing;
  private final Changes changes;
  private final JTextArea prompt = Parts.text("Prompt", "");
  private final JLabel status = Widgets.named("label:Proposal Status", new JLabel());
  private final JLabel amount = Widgets.named("label:Amount", Widgets.hint(""));
  private final Stack notices = new Stack(6);
  private final JTabbedPane tabs = new JTabbedPane();
  private final JTextArea log = Parts.monospaced(Parts.text("Log", ""));
  private final JTextArea commands = Parts.monospaced(Parts.text("Commands", ""));
  private final Stack facts = new Stack(4).padded(10, 14);
  private final JButton accept;
  private final JButton reject;
  private final JButton delete;
  private final JButton replay;
  private final JComponent buttons;
  private String id = "";
  private @Nullable Dossier shown;

  /// `retake` asks for the proposal to be shown on other terms.
  Detail(View view, Decisions decisions, Consumer<Terms> retake) {
    this.view = view;
    standing = new Standing(view, decisions, retake);
    changes = new Changes(view);
    accept =
        Parts.primary(
            Widgets.button(
                "Accept",
                () -> {
                  if (shown != null && shown.prospect() instanceof Prospect.Ready ready) {
                    decisions.accept(shown, ready);
                  }
                }));
    reject = Widgets.button("Reject", () -> decisions.reject(id, called()));
    delete = Widgets.button("Delete", () -> decisions.delete(id, called()));
    replay = Widgets.button("Replay", () -> view.reveal(Links.PLAN + id, ""));
    replay.setToolTipText("Show its steps one at a time in the editors");
    buttons = Parts.row(status, amount, Parts.spring(), replay, delete, reject, accept);
    prompt.putClientProperty("FlatLaf.style", "font: +3 bold");
    tabs.addTab("Changes", changes.component(true));
    tabs.addTab("Commands", Widgets.scrolling(new Stack(0, commands).padded(10, 14)));
    tabs.addTab("Log", Widgets.scrolling(new Stack(0, log).padded(10, 14)));
    tabs.addTab("Details", Widgets.scrolling(facts));
    tabs.addChangeListener(_ -> noteReview());

    showNothing();
  }

  private String called() {
    return "“" + prompt.getText() + "”";
  }

  JComponent component() {
    var panel = new JPanel(new BorderLayout());
    panel.add(new Stack(10, prompt, buttons, notices).padded(12, 14), BorderLayout.NORTH);
    panel.add(tabs);
    panel.setMinimumSize(new Dimension(320, 0));
    return panel;
  }

  /// Nothing can be decided between a choice and the sight of it.
  void await() {
    Stream.concat(Widgets.within(buttons), Widgets.within(notices))
        .filter(JButton.class::isInstance)
        .forEach(button -> button.setEnabled(false));
    amount.setText("Reading…");
    if (id.isEmpty()) {
      prompt.setText("Reading…");
      notices.clear();
    }
    shown = null;
  }

  void showNothing() {
    start("", "No proposal to show", null);
    buttons.setVisible(false);
    notices.add(
        Parts.quiet(
            Parts.text(
                "Hint",
                "An agent works on a copy of the ROM, and its changes wait here for your review. Ask for something in Agent Chat, or run `z3ed agent run` in a terminal.")));
    notices.add(Parts.row(Widgets.button("Open Agent Chat", () -> view.open("AgentChat"))));
  }

  void showUnreadable(Terms terms, String why) {
    start(terms.id(), terms.id(), null);
    notices.add(standing.unreadable(terms, why));
  }

  void show(Dossier dossier) {
    if (shown != null && dossier.looksLike(shown)) {
      return;
    }
    Proposals.Contents contents = dossier.contents();
    start(
        dossier.id(),
        dossier.prompt().isBlank() ? dossier.id() : dossier.prompt(),
        contents.status());
    shown = dossier;
    amount.setText("·  " + dossier.amount());
    accept.setEnabled(
        dossier.prospect() instanceof Prospect.Ready ready
            && ready.decision() != Verdict.Decision.BLOCK);
    reject.setEnabled(contents.status() == Proposals.Status.PENDING);
    replay.setEnabled(contents.base() != null);
    standing.of(dossier).forEach(notices::add);
    changes.show(
        new Changes.Compared(
            dossier.prompt(), dossier.before(), dossier.after(), dossier.entries()));
    fill(commands, contents.commands());
    fill(log, contents.log());
    tabs.setVisible(true);
    Facts.of(dossier).forEach(facts::add);
    noteReview();
  }

  private void start(String proposal, String heading, Proposals.@Nullable Status now) {
    var badge = new Badge(now);
    shown = null;
    if (!proposal.equals(id)) {
      tabs.setSelectedIndex(0);
    }
    id = proposal;
    prompt.setText(Parts.brief(heading, 160));
    status.setText(badge.word());
    status.setIcon(badge);
    amount.setText("");
    buttons.setVisible(true);
    List.of(accept, reject, replay).forEach(button -> button.setEnabled(false));
    delete.setEnabled(true);
    notices.clear();
    facts.clear();
    tabs.setVisible(false);
  }

  private static void fill(JTextArea area, List<String> lines) {
    String text = lines.isEmpty() ? "None was recorded." : Parts.safe(String.join("\n", lines));
    if (!text.equals(area.getText())) {
      area.setText(text);
    }
  }

  /// A policy may want the changes or the log to have been seen.
  private void noteReview() {
    Dossier seen = shown;
    Review review =
        switch (tabs.getTitleAt(tabs.getSelectedIndex())) {
          case "Changes" -> Review.DIFF;
          case "Log" -> Review.LOG;
          default -> null;
        };
    if (review != null && seen != null && !(seen.prospect() instanceof Prospect.Decided)) {
      view.read(
              job -> {
                job.caller().service(Proposals.class).wasShown(job.caller(), seen.id(), review);
                return review;
              })
          .then(_ -> {
            if (seen.prospect() instanceof Prospect.Ready ready && !ready.objections().isEmpty()) {
              standing.decisions().afterwards().run();
            }
          })
          // It has gone meanwhile, which the list is about to show.
          .failed(_ -> {});
    }
  }
}
