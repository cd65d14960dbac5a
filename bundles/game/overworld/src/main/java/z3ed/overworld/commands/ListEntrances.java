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

@Verb("overworld list-entrances")
@Command(description = "List the doors and caves that lead indoors. Each id is a dungeon entrance.")
public final class ListEntrances implements Query<ListEntrances.Listing> {
  @Mixin Listed listed;

  public record Listing(List<Row> entrances) implements Report {
    @Override
    public String text() {
      return Row.table(Kind.ENTRANCE, entrances);
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    return new Listing(listed.rows(Kind.ENTRANCE, rom, call));
  }
}
