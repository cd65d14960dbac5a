package z3ed.api.ai;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.command.Call;

/// A service that decides which commands carry out a request: a language model, or the offline
/// planner. Users choose one by [#name].
///
/// It only ever answers with words and commands. The agent runs those in a [Sandbox], so whatever
/// it says, the worst outcome is a proposal that a person rejects. It keeps no state between
/// replies, and may be asked by several threads. Its text and errors never hold a key. By
/// convention its model is the setting `NAME.model`, which `--ai-model` overrides.
@ConsumerType
public interface AIService {
  String name();

  /// The next reply, once it is whole. One that is cut short, refused or empty is a [UserError]
  /// that says what to do. Interrupting the thread cancels it.
  Reply reply(Conversation conversation, Call call);

  /// False for one that always answers with a [Reply.Plan]. It is then given no system prompt,
  /// tools or memories.
  default boolean usesTools() {
    return true;
  }

  /// Whether it could be used now. This sends nothing to a hosted service.
  default Readiness readiness(Call call) {
    return new Readiness(true, false, "ready");
  }

  /// Whether it is a hosted service for which the user has set a key. This asks nobody.
  default boolean hasKey(Call call) {
    return false;
  }

  /// The models that it offers. Throws [UserError] if it cannot be asked.
  default List<Model> models(Call call) {
    return List.of();
  }

  /// Whether a provider is usable.
  ///
  /// @param hosted whether requests leave the user's machines
  /// @param detail where it is and which model it would use, or what to do
  record Readiness(boolean usable, boolean hosted, String detail) {}

  /// `detail` is what else is known, such as that it takes no tools.
  record Model(String id, String detail) {}
}
