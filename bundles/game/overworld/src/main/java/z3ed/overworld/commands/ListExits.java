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

@Verb("overworld list-exits")
@Command(description = "List where Link comes out of rooms. Each id is a room.")
public final class ListExits implements Query<ListExits.Listing> {
  @Mixin Listed listed;

  public record Listing(List<Row> exits) implements Report {
    @Override
    public String text() {
      return Row.table(Kind.EXIT, exits);
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    return new Listing(listed.rows(Kind.EXIT, rom, call));
  }
}
