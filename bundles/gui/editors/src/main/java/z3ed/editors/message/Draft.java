package z3ed.editors.message;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.message.Script;
import z3ed.message.proof.Proof;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.Workbench;

/// What the user has typed for one message. It lasts until the ROM has it or they revert it,
/// whichever message is shown meanwhile.
final class Draft {
  final int id;
  private String text;

  /// The texts that it may replace: the one that it began from, and those that it has put since.
  private final Set<Script> known = ConcurrentHashMap.newKeySet();

  /// The text of the last edit, unless that has failed.
  private @Nullable String sent;

  private int running;

  /// What the last edit to succeed has put.
  private volatile Script result;

  Draft(int id, Script from, String text) {
    this.id = id;
    this.text = text;
    result = from;
    known.add(from);
  }

  String text() {
    return text;
  }

  void setText(String typed) {
    text = typed;
  }

  Script result() {
    return result;
  }

  /// Whether no edit has the text as it is now.
  boolean isHeld() {
    return !text.equals(sent);
  }

  boolean isApplied() {
    return !isHeld() && running == 0;
  }

  /// Whether someone else has changed or removed the message, which now says `stored`.
  boolean clashesWith(Optional<Script> stored) {
    return !stored.map(known::contains).orElse(false);
  }

  /// Starts the edit. With `insist`, it goes ahead in spite of a clash.
  Task<Boolean> send(Workbench workbench, boolean insist) {
    String typed = text;
    sent = typed;
    running++;
    return workbench
        .edit("Edit message " + Numbers.hex(id, 3), job -> put(job, typed, insist))
        .failed(error -> {
          sent = typed.equals(sent) ? null : sent;
          workbench.fail(error.hint("your text is kept in the Message Editor, to mend or revert"));
        })
        .always(() -> running--);
  }

  private void put(Job job, String typed, boolean insist) {
    String name = "message " + Numbers.hex(id, 3);
    Optional<Script> stored = Review.stored(job.rom(), id);
    Proof proof = Review.proof(job.rom(), id, typed, false);
    if (!proof.passes()) {
      throw new UserError(name + ": " + Review.faults(proof).getFirst());
    } else if (!insist && clashesWith(stored) && !stored.equals(Optional.of(proof.text()))) {
      throw new UserError(UserError.Kind.CONFLICT, name + " was changed while you were typing");
    }
    // Before the ROM has it, so that no read can take it for someone else's.
    known.add(proof.text());
    if (stored.isPresent()) {
      job.run("message", "set", "--id", id, "--text=" + typed);
    } else {
      job.run("message", "add", "--text=" + typed);
    }
    result = proof.text();
  }
}
