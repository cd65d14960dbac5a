package z3ed.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.Reply;
import z3ed.api.command.Call;

/// A provider whose failures can be told from the model's.
final class Watched implements AIService {
  private final AIService provider;
  private @Nullable UserError failure;
  private @Nullable Conversation failed;

  Watched(AIService provider) {
    this.provider = provider;
  }

  @Override
  public String name() {
    return provider.name();
  }

  @Override
  public boolean usesTools() {
    return provider.usesTools();
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    try {
      return provider.reply(conversation, call);
    } catch (UserError e) {
      failure = e;
      failed = conversation;
      throw e;
    }
  }

  /// Whether `error` says nothing about the model. A reply that was cut short or refused is an
  /// error too, so this asks something trivial, with the same tools, to see whether anything works.
  boolean isOutage(UserError error, Call call) {
    if (!usesTools()) {
      return false;
    } else if (failed == null || !error.equals(failure)) {
      // The loop stopped the model, unless one of its settings is wrong.
      return error.kind() == UserError.Kind.USAGE;
    }
    List<Message> trivial = List.of(new Message.User("Say OK.", List.of()));
    try {
      provider.reply(new Conversation(failed.system(), failed.tools(), trivial, _ -> {}), call);
      return false;
    } catch (UserError _) {
      return true;
    }
  }
}
