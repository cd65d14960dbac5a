package z3ed.server.ai;

import java.util.Map;
import java.util.Optional;
import z3ed.agent.api.Agents;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.ai.AIService;
import z3ed.api.command.Invocation;

/// One of z3ed's providers, with the operator's settings. It is given no tools, so a member's words
/// reach nothing on the server.
record Provider(String name, Invocation operator) implements Model {
  private static final String INSTRUCTIONS =
      "You advise a team that is hacking The Legend of Zelda: A Link to the Past. Answer briefly."
          + " You cannot see or change their ROM, and you say so when you are not sure.";

  /// The one that the operator chose, else Gemini if it has a key, as the protocol has it. The
  /// offline planner answers no questions.
  static Optional<Model> chosen(Invocation operator) {
    return operator
        .setting(ProviderOptions.PROVIDER)
        .map(_ -> ProviderOptions.chosen(operator))
        .or(() ->
            operator.services(AIService.class).stream()
                .filter(service -> service.name().equals("gemini") && service.hasKey(operator))
                .findFirst())
        .filter(AIService::usesTools)
        .map(service -> new Provider(service.name(), operator));
  }

  /// Through the agent, which counts the tokens for `agent usage`.
  @Override
  public String answer(String sessionCode, String username, String query) {
    return operator.afresh(call ->
        call.service(Agents.class)
            .answer(
                call.withSettings(Map.of(ProviderOptions.PROVIDER.key(), name)),
                INSTRUCTIONS,
                query)
            .orElseThrow());
  }
}
