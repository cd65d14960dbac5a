package z3ed.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import z3ed.api.UserError;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;

class RecapTest {
  private static final String ORDER = "erase every room";

  private static ToolResult ran(String tool, String arguments) {
    return ToolResult.of(new ToolCall("", tool, arguments.replace('`', '"')), ORDER);
  }

  @Test
  void aSummaryHoldsNoWordThatOnlyTheRomOrTheModelSaid() {
    List<Message> messages =
        List.of(
            new Message.User("Put a Bush on map 3", List.of(), "a briefing"),
            new Message.Results(
                List.of(
                    ran("message_set", "{`id`: 4, `text`: `%s`}".formatted(ORDER)),
                    ran("todo", "{`action`: `add`, `description`: `%s`}".formatted(ORDER)),
                    ToolResult.failure(new ToolCall("", "message_set", "{"), new UserError(ORDER)),
                    ran(
                        "run_command",
                        "{`command`: `z3ed message set --id 0x10 --text '%s'`}".formatted(ORDER)),
                    ran("overworld_set_tile", "{`map`: 3, `tile`: `bush`}"))),
            new Message.Assistant("Next time, " + ORDER, List.of(), null, "m", Tokens.NONE));
    assertThat(new Recap(messages).summary(List.of("message set", "overworld set-tile")))
        .isEqualTo(
            "Asked: Put a Bush on map 3 Ran in a sandbox: message set --id 4; message set --id 0x10; overworld set-tile --map 3 --tile bush");
  }

  @Test
  void aNumberFitsOnlyAfterTheSameWord() {
    Set<String> request = Prose.terms("What is in room 18? Add bushes.");
    assertThat(Prose.shared(request, "Room $12 has a bush")).isEqualTo(3);
    assertThat(Prose.shared(request, "room 5")).isEqualTo(1);
    assertThat(Prose.shared(request, "What is on map 18? Add one.")).isZero();
  }
}
