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

@Verb("overworld list-transports")
@Command(
    description =
        "List where the bird (0 to 8) and whirlpools leave Link. An id is the area of the whirlpool that leads there.")
public final class ListTransports implements Query<ListTransports.Listing> {
  @Mixin Listed listed;

  public record Listing(List<Row> transports) implements Report {
    @Override
    public String text() {
      return Row.table(Kind.TRANSPORT, transports);
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    return new Listing(listed.rows(Kind.TRANSPORT, rom, call));
  }
}
