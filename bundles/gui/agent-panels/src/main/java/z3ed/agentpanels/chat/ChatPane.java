package z3ed.agentpanels.chat;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import z3ed.agentpanels.parts.Links;
import z3ed.agentpanels.parts.Lookout;
import z3ed.agentpanels.proposals.Decisions;
import z3ed.agentpanels.replay.Replay;
import z3ed.api.UserError;
import z3ed.api.ai.Image;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;
import z3ed.api.store.Folders;
import z3ed.api.store.SettingsFile;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tone;

/// Puts the chat together, and keeps it in step with the proposals, the settings and the ROM.
final class ChatPane {
  private final View view;
  private final Decisions decisions;
  private final Transcript transcript;
  private final Composer composer;
  private final Replay replay;
  private final ChatSettings settings;
  private final JLabel model = Widgets.named("label:Model", Widgets.hint(" "));
  private final JLabel tokens = Widgets.named("label:Tokens", Widgets.hint(""));
  private final JComponent unsaved;
  private final JButton fresh;
  private final JButton history;
  private final Runnable readAgain;
  private Talk talk;

  /// Whether the person has begun, so that the last conversation must not be put in their way.
  private boolean begun;

  private volatile Listing listing = new Listing(0, List.of());

  private record Listing(long stamp, List<Proposals.Listed> all) {}

  ChatPane(View view) {
    this.view = view;
    decisions = new Decisions(view, this::refresh);
    transcript = new Transcript(decisions);
    talk = new Talk(view, SavedChat.of(List.of()), transcript);
    composer = new Composer(view, this::enter, this::stop);
    replay = new Replay(view);
    settings = new ChatSettings(view, this::refresh);
    unsaved =
        new Notice(
            Tone.CAUTION,
            Parts.text(
                "Unsaved Edits",
                "The agent works from the saved ROM, and does not see your unsaved edits. A capture does show them."),
            Parts.row(Widgets.button("Save Now", () -> view.save(this::refresh))));
    fresh =
        Widgets.tool(
            "New Conversation",
            "8,3 8,13;3,8 13,8",
            "New conversation",
            () -> resume(SavedChat.of(List.of())));
    history =
        Widgets.tool(
            "Conversations",
            "o 8,8 5.7;8,4.5 8,8 10.5,9.5",
            "Go on with a saved conversation",
            () -> SavedChats.choose(view, this::resume));
    readAgain = view.watch(() -> this::look, Runnable::run);
    Lookout.keep(
        view,
        caller ->
            caller.service(Proposals.class).stamp(caller)
                + Folders.stamp(SettingsFile.in(caller.dataDir()))
                + (view.isDirty() ? 1 : 0),
        this::refresh);
    view.onReveal((entry, _) -> replay.start(entry.substring(Links.PLAN.length())));
    view.onClose(() -> talk.abandon());
    showState();
    view.read(job -> SavedChats.about(job.caller()).findFirst())
        .then(last -> last.filter(_ -> !begun).ifPresent(this::resume))
        .failed(error -> transcript.hear(new Remark(Remark.Kind.ERROR, Parts.explain(error))));
  }

  JComponent component() {
    JToolBar bar = Widgets.toolbar("Toolbar");
    bar.add(fresh);
    bar.add(history);
    bar.add(
        Widgets.tool(
            "Settings",
            "2,4.5 8,4.5;12,4.5 14,4.5;o 10,4.5 1.8;2,11.5 4,11.5;8,11.5 14,11.5;o 6,11.5 1.8",
            "Provider, model and prompt",
            settings::ask));
    bar.add(Parts.spring());
    bar.add(Widgets.button("Replay Last Plan", () -> replay.start(null)));
    var status = new JPanel(new BorderLayout(8, 0));
    status.add(model);
    status.add(tokens, BorderLayout.EAST);
    var panel = new JPanel(new BorderLayout());
    panel.add(new Stack(0, bar, replay.component()), BorderLayout.NORTH);
    panel.add(transcript.component());
    panel.add(new Stack(6, unsaved, composer.component(), status).padded(8, 8), BorderLayout.SOUTH);
    return panel;
  }

  private void resume(SavedChat saved) {
    begun = true;
    if (!talk.isBusy()) {
      talk.end();
      talk = new Talk(view, saved, transcript);
      transcript.start(saved.remarks());
      composer.remember(saved.prompts());
      refresh();
    }
  }

  private void enter(String line, List<Image> pictures) {
    begun = true;
    // The first three are asked about and carried out as their buttons are.
    String[] words = line.strip().split("\\s+", 2);
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "/diff" -> withProposal(words, decisions::review);
      case "/accept" -> withProposal(words, decisions::accept);
      case "/reject" -> withProposal(words, decisions::reject);
      case "/quit" -> view.tell("The conversation is saved. Close the chat by its tab.");
      default -> {
        transcript.follow();
        talk.enter(
            line,
            pictures,
            settings.overrides(),
            answered -> {
              if (answered) {
                composer.detach(pictures);
              }
              refresh();
            });
        showState();
      }
    }
  }

  private void withProposal(String[] words, Consumer<String> decision) {
    if (words.length > 1) {
      view.fail(
          new UserError("%s takes nothing after it here".formatted(words[0]))
              .hint(
                  "Agent Proposals decides other proposals, and `z3ed agent accept --entry` takes a part of one"));
      return;
    }
    talk.proposal()
        .ifPresentOrElse(
            decision, () -> view.fail(new UserError("this conversation has no pending proposal")));
  }

  private void stop() {
    talk.stop();
  }

  private void refresh() {
    showState();
    readAgain.run();
  }

  /// Returns what is to be done on the event thread.
  private Runnable look(Job job) {
    Invocation caller = job.caller().withSettings(settings.overrides());
    String who = ChatSettings.describe(caller);
    List<Proposals.Listed> all = proposals(caller);
    return () -> {
      model.setText(who);
      transcript.showStatuses(all);
      showState();
    };
  }

  /// Each edit of the ROM makes the chat look again, so they are read only if they have changed.
  private List<Proposals.Listed> proposals(Invocation caller) {
    for (Proposals store : caller.services(Proposals.class)) {
      long stamp = store.stamp(caller);
      if (stamp != listing.stamp()) {
        listing = new Listing(stamp, store.list(caller));
      }
    }
    return listing.all();
  }

  private void showState() {
    Spending spent = talk.spending();
    tokens.setText("%,d tokens in, %,d out".formatted(spent.inputTokens(), spent.outputTokens()));
    tokens.setToolTipText(spent.provider().isEmpty() ? null : Parts.brief(spent.summary(), 200));
    unsaved.setVisible(view.isDirty());
    composer.setBusy(talk.isBusy());
    fresh.setEnabled(!talk.isBusy());
    history.setEnabled(!talk.isBusy());
  }
}
