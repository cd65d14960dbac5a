package z3ed.api.ai;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.command.Call;

/// A service that decides which commands carry out a request: a language model, or the offline
/// planner. Users choose one by [#name].
///
/// It only ever answers with commands. The agent runs them in a [Sandbox], so whatever it says, the
/// worst outcome is a proposal that a person rejects. It is asked again, with the results, until a
/// reply is the last. It keeps no state between replies, and may be asked by several threads.
@ConsumerType
public interface AIService {
  String name();

  /// The next commands. Throws [UserError], saying what to do, rather than guess or give part of a
  /// plan as the whole. Its text and errors never hold a key.
  Reply reply(Conversation conversation, Call call);

  /// The request, and the commands that have been run for it.
  record Conversation(String prompt, List<Exchange> exchanges) {}

  /// A command, and its result as text.
  record Exchange(List<String> command, String result) {}

  /// Words for the user, and commands to run in order, each without the leading `z3ed`.
  record Reply(String text, List<List<String>> commands, boolean last) {}
}
