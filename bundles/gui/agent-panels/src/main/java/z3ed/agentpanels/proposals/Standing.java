package z3ed.agentpanels.proposals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.swing.JButton;
import javax.swing.JComponent;
import z3ed.api.Numbers;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.Verdict;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Tone;

/// Says what stands between a proposal and the ROM, each thing with the button that deals with it.
record Standing(View view, Decisions decisions, Consumer<Terms> retake) {
  private static final int MOST_LISTED = 4;

  /// The command that an objection suggests, for which the drawer has its own ways.
  private static final Pattern COMMAND = Pattern.compile(": z3ed agent (approve|diff|log) \\S+");

  List<JComponent> of(Dossier dossier) {
    Terms terms = dossier.terms();
    var notices = new ArrayList<JComponent>();
    switch (dossier.prospect()) {
      case Prospect.Decided _ -> {
        if (dossier.contents().base() == null) {
          notices.add(
              say(
                  Tone.QUIET,
                  "Merge",
                  "yaze recorded no base, so this compares the proposal with the ROM as it is now."));
        }
      }
      case Prospect.NeedsBase _ ->
          notices.add(
              say(
                  Tone.CAUTION,
                  "Merge",
                  "yaze made this proposal, and did not record the ROM that it started from. Until you choose a copy of that, it cannot be accepted, and your later edits look like changes of its own.",
                  chooseBase(terms)));
      case Prospect.Clashing(var clashes) -> notices.add(clashing(terms, clashes));
      case Prospect.Impossible(var why) ->
          notices.add(
              say(
                  Tone.BAD,
                  "Merge",
                  "It cannot be merged into the ROM as that is now.\n"
                      + Parts.bullets(why.lines().toList(), MOST_LISTED),
                  reconsider(terms)));
      case Prospect.Ready ready -> {
        if (!ready.settled().isEmpty()) {
          notices.add(
              say(
                  Tone.ACCENT,
                  "Merge",
                  "You settled %s. Below is what Accept now writes."
                      .formatted(Numbers.count(ready.settled().size(), "conflict")),
                  reconsider(terms)));
        } else if (dossier.merged()) {
          notices.add(
              say(
                  Tone.QUIET,
                  "Merge",
                  "The ROM has changed since this was proposed, and both fit together. Below is what Accept writes.",
                  reconsider(terms)));
        }
        notices.add(policies(dossier, ready));
      }
    }
    if (!dossier.notes().isEmpty()) {
      notices.add(say(Tone.CAUTION, "Notes", Parts.bullets(dossier.notes(), MOST_LISTED)));
    }
    return notices;
  }

  JComponent unreadable(Terms terms, String why) {
    return say(Tone.BAD, "Unreadable", why, reconsider(terms));
  }

  private JComponent policies(Dossier dossier, Prospect.Ready ready) {
    Verdict verdict = ready.verdict();
    if (verdict == null) {
      return Parts.quiet(Parts.text("Policy Status", "No policy applies to this ROM."));
    }
    List<String> objections =
        verdict.objections().stream()
            .map(one ->
                "%s (%s): %s"
                    .formatted(
                        one.rule(),
                        one.severity(),
                        COMMAND.matcher(one.message()).replaceFirst("")))
            .toList();
    var remedies = new ArrayList<JButton>();
    if (ready.approvable()) {
      remedies.add(Widgets.button("Approve", () -> decisions.approve(dossier)));
    }
    if (verdict.decision() == Verdict.Decision.BLOCK) {
      remedies.add(Widgets.button("Override", () -> decisions.override(dossier, verdict)));
    }
    return say(
        switch (verdict.decision()) {
          case PASS -> Tone.GOOD;
          case CONFIRM -> Tone.CAUTION;
          case BLOCK -> Tone.BAD;
        },
        "Policy Status",
        (verdict.headline() + ".\n" + Parts.bullets(objections, MOST_LISTED)).strip(),
        remedies.toArray(JButton[]::new));
  }

  private JComponent clashing(Terms terms, List<Conflict> clashes) {
    var settling = new Settling(view, clashes, sides -> retake.accept(terms.settled(sides)));
    boolean raw = clashes.stream().anyMatch(clash -> clash.entry().equals(Change.RAW));
    return say(
        Tone.CAUTION,
        "Merge",
        "Since this was proposed, the ROM has changed in the same places: %s. Choose which side wins there; the rest is merged. “Ours” is the ROM, “theirs” the proposal.\n%s%s"
            .formatted(
                Numbers.count(clashes.size(), "conflict"),
                Parts.bullets(clashes.stream().map(Conflict::summary).toList(), MOST_LISTED),
                raw ? "\nThe side that loses a clash of raw bytes loses all its raw changes." : ""),
        settling.buttons());
  }

  private JButton chooseBase(Terms terms) {
    return Widgets.button(
        "Choose Base",
        () ->
            view.chooseFile(
                "The ROM That the Proposal Started From",
                null,
                file -> retake.accept(terms.from(file))));
  }

  /// A way back from the person's choices, if they have made any.
  private JButton[] reconsider(Terms terms) {
    Terms none = Terms.of(terms.id());
    return terms.equals(none)
        ? new JButton[0]
        : new JButton[] {Widgets.button("Choose Again", () -> retake.accept(none))};
  }

  private static Notice say(Tone tone, String name, String text, JButton... buttons) {
    var notice = new Notice(tone, Parts.text(name, text));
    if (buttons.length > 0) {
      notice.add(Parts.row(buttons));
    }
    return notice;
  }
}
