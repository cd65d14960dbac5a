package z3ed.agent.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// The one conversation service: the command line, the chats, the evaluation and MCP all go through
/// it.
@ProviderType
@SuppliedBy("agent")
public interface Agents {
  /// A conversation with the provider that the caller's settings choose.
  Chat chat(Chat.Options options);

  /// Goes on from what [Chat#saved] gave. Edits that were never proposed are gone. Throws
  /// [UserError] if it is damaged.
  Chat resume(Chat.Options options, JsonNode saved);

  /// One reply, with no tools, from the model that the caller's settings choose. Nothing if they
  /// choose the offline planner.
  Optional<String> answer(Invocation caller, String instructions, String request);

  /// The tools, for a client that brings its own model.
  ///
  /// @param client who is calling, for the proposal
  Workpad workpad(String client);
}
