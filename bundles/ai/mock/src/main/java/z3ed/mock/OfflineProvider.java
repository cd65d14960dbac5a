package z3ed.mock;

import java.util.Comparator;
import org.osgi.service.component.annotations.Component;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Phrasebook;
import z3ed.api.command.Call;
import z3ed.api.command.Dispatcher;

/// The provider `mock`, which needs no model and no network.
@Component
public final class OfflineProvider implements AIService {
  @Override
  public String name() {
    return "mock";
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    var grammar = new Grammar();
    // Where two rules fit, the first wins, so their order must not depend on who started first.
    call.services(Phrasebook.class).stream()
        .sorted(Comparator.comparing(book -> book.getClass().getName()))
        .forEach(book -> grammar.add(book.phrases()));
    var planner =
        new Planner(
            grammar, call.service(Dispatcher.class).verbs(), call.names(), conversation.prompt());
    return planner.plan();
  }
}
