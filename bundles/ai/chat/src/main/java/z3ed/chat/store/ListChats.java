package z3ed.chat.store;

import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.Times;
import z3ed.api.ai.Spending;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.SavedChat;

@Verb("agent chats list")
@Command(description = "List the saved conversations, the latest first.")
public final class ListChats implements Action<ListChats.Chats> {
  private static final int LONGEST_TITLE = 50;

  /// `title` is the start of its first message.
  public record Summary(
      String id, String updated, String rom, int messages, Spending usage, String title) {}

  public record Chats(List<Summary> conversations) implements Report {
    @Override
    public String text() {
      var table = new Table("ID", "Updated", "ROM", "Messages", "Starts with");
      for (Summary chat : conversations) {
        table.row(
            chat.id(),
            Times.local(Instant.parse(chat.updated())),
            chat.rom().replaceFirst(".*[/\\\\]", ""),
            chat.messages(),
            chat.title());
      }
      return conversations.isEmpty()
          ? "No conversation has been saved. `z3ed agent chat` starts one."
          : table.toString();
    }
  }

  @Override
  public Chats run(Invocation caller) {
    return new Chats(
        caller.service(Conversations.class).all(caller).map(ListChats::summary).toList());
  }

  private static Summary summary(SavedChat chat) {
    return new Summary(
        chat.id(),
        chat.remarks().getLast().time().toString(),
        chat.rom(),
        chat.prompts().size(),
        chat.spending(),
        chat.prompts().stream()
            .findFirst()
            .orElse("")
            .replaceFirst("(?s)^(.{%d}).+".formatted(LONGEST_TITLE), "$1..."));
  }
}
