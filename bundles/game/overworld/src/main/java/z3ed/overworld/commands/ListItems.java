package z3ed.overworld.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Kind;

@Verb("overworld list-items")
@Command(description = "List what is hidden under bushes and rocks, and behind walls.")
public final class ListItems implements Query<ListItems.Listing> {
  @Mixin Listed listed;

  public record Listing(List<Row> items) implements Report {
    @Override
    public String text() {
      return Row.table(Kind.ITEM, items);
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    return new Listing(
        Row.of(new Census(rom).in(listed.areas(rom, call), Kind.ITEM, 0), call.names()));
  }
}
