package z3ed.overworld.commands;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;

@Verb("overworld list-stamps")
@Command(description = "List the project's stamps.")
public final class ListStamps implements Query<ListStamps.Listing> {
  public record Entry(String name, int width, int height) {}

  public record Listing(List<Entry> stamps) implements Report {
    @Override
    public String text() {
      var table = new Table("Name", "Tiles");
      stamps.forEach(stamp -> table.row(stamp.name(), stamp.width() + " x " + stamp.height()));
      return stamps.isEmpty()
          ? "No stamps. `z3ed overworld save-stamp` captures one."
          : table.toString();
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    var entries = new ArrayList<Entry>();
    for (String name : Stamp.files(call.project()).keySet()) {
      try {
        Grid tiles = Stamp.load(call.project(), name).tiles();
        entries.add(new Entry(name, tiles.width(), tiles.height()));
      } catch (UserError e) {
        call.warn(e.getMessage());
      }
    }
    return new Listing(entries);
  }
}
