package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import z3ed.agent.api.Companion;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tool;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// Brings the stores into a model's conversations.
@Service({Companion.class, Setting.Source.class})
public final class MemoryCompanion implements Companion, Setting.Source {
  private static final Setting REMEMBER =
      Setting.of(
              "memory.conversations",
              "Whether conversations with a model are kept as memories: on or off.",
              "on")
          .checkedBy(Setting::flag);

  @Override
  public String briefing(Invocation caller, String request, boolean first) {
    return Briefing.of(caller, request, first);
  }

  @Override
  public List<Tool> tools() {
    return List.of(TodoTool.TOOL);
  }

  @Override
  public String call(Invocation caller, String tool, JsonNode arguments, boolean dryRun) {
    return TodoTool.call(caller, arguments, dryRun);
  }

  @Override
  public void ended(Invocation caller, List<Message> messages) {
    try {
      if (REMEMBER.flag(caller)) {
        new Recap(messages).store(caller);
      }
    } catch (UserError e) {
      throw e.in("this conversation was not remembered");
    }
  }

  @Override
  public List<Setting> settings() {
    return List.of(REMEMBER);
  }
}
