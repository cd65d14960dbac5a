package z3ed.overworld.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.overworld.feature.Kind;

@Verb("overworld list-holes")
@Command(description = "List the holes that Link can fall into. Each id is a dungeon entrance.")
public final class ListHoles implements Query<ListHoles.Listing> {
  @Mixin Listed listed;

  public record Listing(List<Row> holes) implements Report {
    @Override
    public String text() {
      return Row.table(Kind.HOLE, holes);
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    return new Listing(listed.rows(Kind.HOLE, rom, call));
  }
}
