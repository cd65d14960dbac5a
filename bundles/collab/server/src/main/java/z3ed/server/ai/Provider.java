package z3ed.server.ai;

import java.util.List;
import java.util.Optional;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// One of z3ed's providers, with the operator's settings. It is given no tools, so a member's words
/// reach nothing on the server.
record Provider(String name, Invocation operator) implements Model {
  /// The agent's setting. A server does without that bundle.
  private static final Setting CHOICE = Setting.of("ai.provider", "", null, "YAZE_AI_PROVIDER");

  private static final String INSTRUCTIONS =
      "You advise a team that is hacking The Legend of Zelda: A Link to the Past. Answer briefly."
          + " You cannot see or change their ROM, and you say so when you are not sure.";

  /// The one that the operator chose, else Gemini if it has a key, as the protocol has it. The
  /// offline planner answers no questions.
  static Optional<Model> chosen(Invocation operator) {
    Optional<String> choice = operator.setting(CHOICE);
    return choice
        .map(name -> named(name, operator))
        .or(() -> find("gemini", operator).filter(gemini -> gemini.hasKey(operator)))
        .filter(AIService::usesTools)
        .map(service -> new Provider(service.name(), operator));
  }

  @Override
  public String answer(String sessionCode, String username, String query) {
    var conversation =
        new Conversation(
            INSTRUCTIONS, List.of(), List.of(new Message.User(query, List.of())), _ -> {});
    return operator.afresh(call -> named(name, call).reply(conversation, call).text());
  }

  private static AIService named(String name, Call call) {
    return find(name, call)
        .orElseThrow(() ->
            new UserError("no plugin supplies the provider '%s'".formatted(name))
                .hint("to list them: z3ed agent providers"));
  }

  private static Optional<AIService> find(String name, Call call) {
    return call.services(AIService.class).stream()
        .filter(service -> service.name().equalsIgnoreCase(name))
        .findFirst();
  }
}
