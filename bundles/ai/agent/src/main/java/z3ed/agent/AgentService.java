package z3ed.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import z3ed.agent.api.Agents;
import z3ed.agent.api.Chat;
import z3ed.agent.api.ProviderOptions;
import z3ed.agent.api.Workpad;
import z3ed.api.Service;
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
