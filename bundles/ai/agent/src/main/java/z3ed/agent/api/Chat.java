package z3ed.agent.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Message;
import z3ed.api.ai.Spending;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;

/// One conversation, used by one thread at a time. Its edits gather in one proposal until a person
/// accepts or rejects that; each message that edits replaces the proposal with a new one, so an id
/// always means what was reviewed under it.
///
/// A long-lived caller passes each method an invocation from [Invocation#afresh], so that it sees
/// the present ROM and plugins.
@ProviderType
public interface Chat {
  /// The tool with which a model asks a `question`.
  String ASK = "ask_user";

  /// Works one message through. If it throws, the conversation and its edits are as before.
  /// Interrupting the thread cancels it.
  Effort send(Invocation caller, Message.User message, Listener listener);

  List<Message> messages();

  /// The ROM and files as the conversation's edits have left them, once a message has been sent.
  Optional<Sandbox.State> state();

  /// Of all messages so far, those that failed too.
  Spending spending();

  /// All that [Agents#resume] needs. It holds no key.
  JsonNode saved();

  /// Tells each [Companion] that the conversation is over.
  void end(Invocation caller);

  /// How a conversation works.
  ///
  /// @param proposes whether edits are stored as a proposal
  /// @param accompanied whether [Companion]s take part
  /// @param provider in place of the one that the settings choose
  record Options(
      boolean mayExpand, boolean proposes, boolean accompanied, @Nullable AIService provider) {
    public static final Options USUAL = new Options(true, true, true, null);
  }

  /// Follows the work on a message. All that it hears is text from outside.
  @ConsumerType
  interface Listener {
    Listener NONE = new Listener() {};

    /// A piece of the provider's words, as it comes.
    default void text(String piece) {}

    /// Whether a command may run.
    default boolean allows(String command) {
      return true;
    }

    default void calling(ToolCall call) {}

    default void called(ToolResult result) {}

    /// The user's answer to the model's question. With none, the work on this message ends with the
    /// question.
    default Optional<String> answer(String question) {
      return Optional.empty();
    }
  }
}
