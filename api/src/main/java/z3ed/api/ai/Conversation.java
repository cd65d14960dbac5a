package z3ed.api.ai;

import java.util.List;
import java.util.function.Consumer;

/// All that a provider is told. From one reply to the next, `system` and `tools` stay the same and
/// `messages` only grows.
///
/// @param messages starts with a [Message.User], and never ends with a [Message.Assistant]. A
///   [Message.User] may follow [Message.Results]
/// @param onText hears the reply's text in pieces, as it comes
public record Conversation(
    String system, List<Tool> tools, List<Message> messages, Consumer<String> onText) {
  /// One request, with no tools.
  public Conversation(String prompt) {
    this("", List.of(), List.of(new Message.User(prompt, List.of())), _ -> {});
  }

  /// What the user said last.
  public String prompt() {
    return messages.reversed().stream()
        .filter(Message.User.class::isInstance)
        .map(Message.User.class::cast)
        .findFirst()
        .orElseThrow()
        .text();
  }
}
