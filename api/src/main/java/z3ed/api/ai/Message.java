package z3ed.api.ai;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A part of a [Conversation].
public sealed interface Message {
  /// What a person said and showed.
  ///
  /// @param context what z3ed adds for a model, such as fitting memories; often empty
  record User(String text, List<Image> images, String context) implements Message {
    public User(String text, List<Image> images) {
      this(text, images, "");
    }

    /// What a model is sent.
    public String withContext() {
      return context.isEmpty() ? text : context + "\n\n" + text;
    }
  }

  /// A model's turn. With no `calls`, it has finished.
  ///
  /// @param raw the turn in the provider's own JSON, which it is sent again unchanged. Null where
  ///   z3ed wrote the turn
  record Assistant(
      String text, List<ToolCall> calls, @Nullable JsonNode raw, String model, Tokens tokens)
      implements Message, Reply {}

  /// One result for each call of the turn before, in order.
  record Results(List<ToolResult> results) implements Message {}
}
