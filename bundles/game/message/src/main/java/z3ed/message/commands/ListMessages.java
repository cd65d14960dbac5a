package z3ed.message.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.message.Message;

@Verb("message list")
@Command(description = "List the messages, with the start of each. JSON has their whole text.")
public final class ListMessages implements Query<ListMessages.Listing> {
  private static final int MOST_SHOWN = 72;

  public record Row(int id, @Nullable String name, String text) {}

  public record Listing(List<Row> messages) implements Report {
    @Override
    public String text() {
      var table = new Table("Message", "Text");
      List<Row> said = messages.stream().filter(row -> !row.text().isEmpty()).toList();
      for (Row row : said) {
        String text = row.text();
        table.row(
            Names.describe(row.id(), 3, row.name()),
            text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN - 3) + "..." : text);
      }
      return "%s\n%s, and %d empty."
          .formatted(table, Numbers.count(said.size(), "message"), messages.size() - said.size());
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    return new Listing(
        rom.keys(Message.class).stream()
            .map(key -> new Row(key.id(), Which.name(key, call), rom.get(key).text().toString()))
            .toList());
  }
}
