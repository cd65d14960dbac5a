package z3ed.agentpanels.proposals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import z3ed.agentpanels.parts.Links;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Verdict;
import z3ed.workbench.api.Consent;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tone;

/// What a person can decide about a proposal, from either panel. Each decision is confirmed, and is
/// then the command line's own command on the ROM's file.
///
/// @param afterwards runs when one has been carried out, or has failed
public record Decisions(View view, Runnable afterwards) {
  private static final int MOST_LISTED = 6;

  public void review(String id) {
    view.reveal(Links.PROPOSAL + id, "");
  }

  /// For a proposal that is not on screen. If anything stands in its way, the drawer shows what.
  public void accept(String id) {
    view.read(job -> Dossier.read(job.caller(), Terms.of(id)))
        .then(dossier -> {
          if (dossier.prospect() instanceof Prospect.Ready ready
              && ready.decision() != Verdict.Decision.BLOCK) {
            accept(dossier, ready);
          } else {
            review(id);
          }
        });
  }

  void accept(Dossier shown, Prospect.Ready ready) {
    Verdict verdict = ready.verdict();
    boolean warned = verdict != null && ready.decision() == Verdict.Decision.CONFIRM;
    confirm(
        shown,
        content -> {
          if (verdict != null && warned) {
            content.add(
                new Notice(Tone.CAUTION, Parts.text("Warnings", Dialog.objections(verdict))));
          }
          Runnable write = () -> write(shown, new Consent(warned, null, null));
          view.ask(Dialog.confirm("Accept Proposal", content, "Accept", write));
        });
  }

  void override(Dossier shown, Verdict verdict) {
    confirm(
        shown,
        content -> {
          Dialog asking =
              Dialog.override(
                  verdict, "Accept", reason -> write(shown, new Consent(false, reason, null)));
          content.add(asking.content());
          view.ask(new Dialog(asking.title(), content, asking.choices()));
        });
  }

  /// Gives `ask` the words on what accepting does.
  private void confirm(Dossier shown, Consumer<Stack> ask) {
    view.endPreview();
    view.read(job -> fateOfEdits(job, shown))
        .then(fate -> {
          List<String> changes =
              shown.entries().stream()
                  .flatMap(entry -> entry.changes().stream())
                  .map(Change::summary)
                  .toList();
          var content =
              new Stack(
                  10,
                  Parts.text(
                      "Question",
                      "Write “%s” into %s now? That is %s, and History can take it back."
                          .formatted(Parts.brief(shown.prompt(), 200), romName(), shown.amount())),
                  Parts.quiet(Parts.text("Changes", Parts.bullets(changes, MOST_LISTED))));
          if (!fate.isEmpty()) {
            content.add(new Notice(Tone.ACCENT, Parts.text("Unsaved Edits", fate)));
          }
          ask.accept(content);
        });
  }

  private String fateOfEdits(Job job, Dossier shown) {
    if (!view.isDirty()) {
      return "";
    }
    try {
      var _ = Prospect.merged(job.caller(), job.rom().bytes(), shown.before(), shown.after(), null);
      return "Your unsaved edits are not written with it. They stay in the editors, on top of the proposal, until you save.";
    } catch (UserError _) {
      return "Your unsaved edits change the same places. They are kept, but the editors will not show the proposal until you save and choose which side wins.";
    }
  }

  private void write(Dossier shown, Consent consent) {
    view.act(
            job -> {
              requireAsShown(job.caller(), shown);
              var words = new ArrayList<>(List.of("agent", "accept"));
              words.addAll(shown.terms().options());
              words.add("--expect=" + shown.after().sha256());
              return job.command(consent.on(words.toArray()));
            })
        .then(_ ->
            view.tell(
                "Accepted %s: %s saved in %s.".formatted(shown.id(), shown.amount(), romName())))
        .always(afterwards);
  }

  /// `--expect` holds the bytes under the ROM's lock. This holds the objections that were waived.
  private static void requireAsShown(Invocation caller, Dossier shown) {
    Prospect now = Dossier.read(caller, shown.terms()).prospect();
    boolean same =
        now instanceof Prospect.Ready ready
            && shown.prospect() instanceof Prospect.Ready then
            && ready.result().equals(then.result())
            && then.objections().containsAll(ready.objections());
    if (!same) {
      throw new UserError(
              UserError.Kind.CONFLICT,
              "the ROM, the proposal or a policy has changed since you were shown it, so nothing was written")
          .hint("review it again");
    }
  }

  void approve(Dossier shown) {
    ask(
        "Approve",
        shown.id(),
        "Approve “%s”? That meets every review that a policy requires of it. The ROM stays as it is."
            .formatted(Parts.brief(shown.prompt(), 200)),
        "Approved");
  }

  public void reject(String id) {
    reject(id, id);
  }

  void reject(String id, String called) {
    ask(
        "Reject",
        id,
        "Reject %s? It stays in the list, and can no longer be accepted.".formatted(called),
        "Rejected");
  }

  void delete(String id, String called) {
    ask(
        "Delete",
        id,
        "Delete %s for good, with its log and its files? The ROM and its history stay as they are."
            .formatted(called),
        "Deleted");
  }

  private void ask(String verb, String id, String question, String done) {
    Runnable action =
        () ->
            view.act(job ->
                    job.command("agent", verb.toLowerCase(Locale.ROOT), "--proposal-id=" + id))
                .then(_ -> view.tell("%s %s.".formatted(done, id)))
                .always(afterwards);
    view.ask(
        Dialog.confirm(
            verb + " Proposal", new Stack(0, Parts.text("Question", question)), verb, action));
  }

  private String romName() {
    return view.romFile().map(Path::getFileName).map(Path::toString).orElse("the ROM");
  }
}
