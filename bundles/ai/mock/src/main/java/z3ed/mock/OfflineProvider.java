package z3ed.mock;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.Phrasebook;
import z3ed.api.ai.Reply;
import z3ed.api.command.Call;
import z3ed.api.command.Dispatcher;

/// The provider `mock`, which needs no model and no network.
@Service(AIService.class)
public final class OfflineProvider implements AIService {
  private List<String> lastPhrasebooks = List.of();
  private Grammar lastGrammar = new Grammar();

  @Override
  public String name() {
    return "mock";
  }

  @Override
  public boolean usesTools() {
    return false;
  }

  @Override
  public Readiness readiness(Call call) {
    return new Readiness(true, false, "the offline planner, which needs no model");
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    if (conversation.messages().getLast() instanceof Message.User user
        && !user.images().isEmpty()) {
      throw new UserError("the offline planner cannot look at pictures")
          .hint("`z3ed agent providers` lists those with models");
    }

    Grammar grammar =
        grammar(call.services(Phrasebook.class).stream().map(Phrasebook::phrases).toList());
    var planner =
        new Planner(
            grammar, call.service(Dispatcher.class).verbs(), call.names(), conversation.prompt());
    return planner.plan();
  }

  private synchronized Grammar grammar(List<String> phrasebooks) {
    if (!phrasebooks.equals(lastPhrasebooks)) {
      var grammar = new Grammar();
      phrasebooks.forEach(grammar::add);
      lastGrammar = grammar;
      lastPhrasebooks = phrasebooks;
    }
    return lastGrammar;
  }
}
