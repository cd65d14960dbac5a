package z3ed.mock;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Phrasebook;
import z3ed.api.command.Call;
import z3ed.api.command.Dispatcher;

/// The provider `mock`, which needs no model and no network.
@Component
public final class OfflineProvider implements AIService {
  private List<String> lastPhrasebooks = List.of();
  private Grammar lastGrammar = new Grammar();

  @Override
  public String name() {
    return "mock";
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {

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
