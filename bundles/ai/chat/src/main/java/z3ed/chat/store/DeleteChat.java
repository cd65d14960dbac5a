package z3ed.chat.store;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.chat.api.Conversations;

@Verb("agent chats delete")
@Command(description = "Remove a saved conversation. Its proposals stay.")
public final class DeleteChat implements Action<DeleteChat.Deleted> {
  @Parameters(paramLabel = "ID", description = "As `agent chats list` shows it.")
  String id;

  public record Deleted(String id) implements Report {
    @Override
    public String text() {
      return "Removed the conversation %s.".formatted(Text.oneLine(id));
    }
  }

  @Override
  public Deleted run(Invocation caller) {
    return new Deleted(caller.service(Conversations.class).delete(caller, id));
  }
}
