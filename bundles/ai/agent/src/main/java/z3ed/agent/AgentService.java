package z3ed.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import z3ed.agent.api.Agents;
import z3ed.agent.api.Chat;
import z3ed.agent.api.ProviderOptions;
import z3ed.agent.api.Workpad;
import z3ed.api.Service;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.Reply;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// The [Agents] service, and the agent's settings.
@Service({Agents.class, Setting.Source.class})
public final class AgentService implements Agents, Setting.Source {
  @Override
  public Chat chat(Chat.Options options) {
    return new Dialogue(options, Transcript.EMPTY);
  }

  @Override
  public Chat resume(Chat.Options options, JsonNode saved) {
    return new Dialogue(options, Transcript.of(saved));
  }

  @Override
  public Optional<String> answer(Invocation caller, String instructions, String request) {
    AIService provider = ProviderOptions.chosen(caller);
    if (!provider.usesTools()) {
      return Optional.empty();
    }
    var message = new Message.User(ProviderOptions.withoutKeys(caller, request), List.of());
    var conversation = new Conversation(instructions, List.of(), List.of(message), _ -> {});
    Reply reply = Bounds.on(caller, _ -> provider.reply(conversation, caller));
    if (reply instanceof Message.Assistant turn) {
      Ledger.add(caller, Ledger.spending(provider.name(), turn, caller));
    }
    return Optional.of(reply.text());
  }

  @Override
  public Workpad workpad(String client) {
    return new Pad(client);
  }

  @Override
  public List<Setting> settings() {
    return List.of(
        ProviderOptions.PROVIDER,
        Prompt.VERSION,
        Bounds.TURNS,
        Bounds.TOKENS,
        Bounds.SECONDS,
        Ledger.price("*", "input"),
        Ledger.price("*", "output"));
  }
}
