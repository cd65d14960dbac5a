package z3ed.agent.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tool;
import z3ed.api.command.Invocation;

/// A service that adds to a model's conversations: what it should know, tools beside the commands,
/// and what to keep afterwards. The offline planner has no use for one.
@ConsumerType
public interface Companion {
  /// What the model should know for `request`, in at most 1,500 characters; or nothing.
  ///
  /// @param first whether it is the conversation's first, so that what always holds is said once
  String briefing(Invocation caller, String request, boolean first);

  /// They are always offered, so together they should take under 900 characters of JSON.
  List<Tool> tools();

  /// Runs one of those. Throws [UserError] for the model to read.
  ///
  /// @param dryRun whether it must only say what it would do
  String call(Invocation caller, String tool, JsonNode arguments, boolean dryRun);

  /// A conversation is over.
  void ended(Invocation caller, List<Message> messages);
}
