package z3ed.workbench.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Verdict;

/// What a person has agreed to for one write of the ROM's file, beyond the write itself.
///
/// @param warned whether it may go ahead in spite of a policy's warnings
/// @param reason why it may although a policy blocks it
/// @param prefer which side wins a clash; ours is the file
public record Consent(boolean warned, @Nullable String reason, @Nullable Side prefer) {
  public static final Consent NONE = new Consent(false, null, null);

  private static final int MOST_LISTED = 12;

  /// Reports a write's `refusal` to `fail`, as whoever drives the window must learn of it, and
  /// returns the question that could get the write past it, if there is one.
  ///
  /// @param verb what the write is: `Save`
  /// @param theirs what is being written: `My Edits`
  /// @param retry takes the answer
  public Optional<Dialog> refused(
      UserError refusal,
      String verb,
      String theirs,
      Consumer<Consent> retry,
      Consumer<UserError> fail) {
    Optional<Dialog> question = question(refusal, verb, theirs, retry);
    // A question replaces the hints, which are for the command line.
    fail.accept(question.isEmpty() ? refusal : new UserError("not saved: " + refusal.getMessage()));
    return question;
  }

  private Optional<Dialog> question(
      UserError refusal, String verb, String theirs, Consumer<Consent> retry) {
    List<Conflict> clashes = Conflict.in(refusal);
    if (refusal.details().get("verdict") instanceof Verdict verdict) {
      return Optional.of(
          verdict.decision() == Verdict.Decision.BLOCK
              ? Dialog.override(
                  verdict, verb, why -> retry.accept(new Consent(warned, why, prefer)))
              : Dialog.confirm(
                  "Policy Warnings",
                  Dialog.objections(verdict),
                  verb + " Anyway",
                  () -> retry.accept(new Consent(true, reason, prefer))));
    } else if (prefer == null && !clashes.isEmpty()) {
      return Optional.of(
          new Dialog(
              "Conflicting Changes",
              Widgets.text(describe(clashes, theirs)),
              List.of(
                  Dialog.CANCEL,
                  new Dialog.Choice(
                      "Keep the File's",
                      () -> retry.accept(new Consent(warned, reason, Side.OURS))),
                  new Dialog.Choice(
                      "Take " + theirs,
                      () -> retry.accept(new Consent(warned, reason, Side.THEIRS))))));
    }
    return Optional.empty();
  }

  private static String describe(List<Conflict> clashes, String theirs) {
    var lines = new StringJoiner("\n");
    lines.add(
        "The file has changed in the same places. Below, “ours” is the file and “theirs” is %s.\n"
            .formatted(theirs.toLowerCase(Locale.ROOT)));
    clashes.stream()
        .limit(MOST_LISTED)
        .forEach(clash -> lines.add("• " + Text.oneLine(clash.summary())));
    if (clashes.size() > MOST_LISTED) {
      lines.add("… and %d more".formatted(clashes.size() - MOST_LISTED));
    }
    lines.add(
        clashes.stream().anyMatch(clash -> clash.entry().equals(Change.RAW))
            ? "\nThe side that loses will lose ALL its raw changes, such as code."
            : "\nAll other changes of both sides are kept.");
    return lines.toString();
  }

  public EditOptions options() {
    var options = new EditOptions();
    options.yes = warned;
    options.override = reason != null;
    options.reason = reason;
    return options;
  }

  /// The `command`, with the options that say the same.
  public Object[] on(Object... command) {
    var words = new ArrayList<>(List.of(command));
    if (warned) {
      words.add("--yes");
    }
    if (reason != null) {
      words.addAll(List.of("--override", "--reason=" + reason));
    }
    if (prefer != null) {
      words.add("--prefer=" + prefer.name().toLowerCase(Locale.ROOT));
    }
    return words.toArray();
  }
}
