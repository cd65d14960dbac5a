package z3ed.chat.api;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.stream.Stream;

/// One thing that a conversation shows. Its text is from outside, and not yet inert.
public record Remark(Kind kind, String text, Instant time) {
  /// Who or what is speaking.
  public enum Kind {
    USER,
    /// The provider's own words, often Markdown.
    AGENT,
    /// What the model needs to know. The next message is its answer.
    QUESTION,
    /// A tool with its arguments, or a planner's command.
    CALL,
    /// What a tool told the model.
    RESULT,
    /// Why a call failed, which the model was told.
    REFUSAL,
    /// What a command printed.
    OUTPUT,
    /// Its first line names a new proposal, and the others say how to review it in a shell.
    PROPOSAL,
    NOTE,
    WARNING,
    ERROR
  }

  /// The proposal that it announces.
  public Optional<String> proposalId() {
    return Optional.of(text)
        .filter(_ -> kind == Kind.PROPOSAL)
        .flatMap(announced -> Stream.of(announced.split(" ", 3)).skip(1).findFirst());
  }

  public Remark(Kind kind, String text) {
    this(kind, text, Instant.now().truncatedTo(ChronoUnit.MILLIS));
  }
}
