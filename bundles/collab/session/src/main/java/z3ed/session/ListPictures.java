package z3ed.session;

import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.Times;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("net pictures")
@Command(description = "List the pictures that members have shared.")
public final class ListPictures implements Action<ListPictures.Gallery> {
  public record Listed(String id, String by, String time, String kind) {}

  public record Gallery(List<Listed> pictures) implements Report {
    @Override
    public String text() {
      var table = new Table("ID", "By", "Time", "Kind");
      pictures.forEach(each ->
          table.row(each.id(), each.by(), Times.local(Instant.parse(each.time())), each.kind()));
      return pictures.isEmpty() ? "Nobody has shared a picture." : table.toString();
    }
  }

  static List<Listed> in(Ledger ledger) {
    return ledger
        .all(Event.Shown.class)
        .map(shown -> new Listed(shown.id(), shown.by(), shown.time().toString(), shown.kind()))
        .toList();
  }

  @Override
  public Gallery run(Invocation caller) {
    try (Line line = caller.service(Team.class).open(caller)) {
      return new Gallery(in(line.ledger()));
    }
  }
}
