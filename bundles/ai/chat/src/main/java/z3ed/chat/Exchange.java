package z3ed.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;

/// A message or slash command, and what came of it: a `result`, or an `error`.
public record Exchange(
    String message, @Nullable Record result, @Nullable Failure error, List<String> warnings) {
  /// As a command's error in JSON.
  public record Failure(UserError.Kind kind, String message, List<String> hints) {
    static Failure of(RuntimeException cause) {
      UserError error = UserError.of(cause, "this is a bug in z3ed or a plugin");
      return new Failure(error.kind(), error.getMessage(), error.hints());
    }

    String text() {
      return Text.oneLine(message)
          + hints.stream().map(hint -> "\nhint: " + Text.oneLine(hint)).collect(joining());
    }
  }
}
