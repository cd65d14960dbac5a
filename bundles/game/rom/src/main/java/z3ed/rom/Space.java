package z3ed.rom;

import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Usage;
import z3ed.api.workspace.Workspace;

@Verb("rom space")
@Command(
    description = "Show what is used and free in each table and region, and in expanded space.")
public final class Space implements Query<Space.Room> {
  public record Room(int size, List<Usage> regions) implements Report {
    @Override
    public String text() {
      var table = new Table("Region", "Used", "Free", "Unit");
      regions.forEach(usage -> table.row(usage.name(), usage.used(), usage.free(), usage.unit()));
      String growth =
          size < 2 * RomBytes.MIB ? " An edit that needs more room grows it to 2 MiB." : "";
      return "%s\nThe ROM has %s.%s".formatted(table, Numbers.size(size), growth);
    }
  }

  @Override
  public Room run(Rom rom, Call call) {
    return new Room(rom.bytes().size(), call.service(Workspace.class).usage(rom.bytes(), call));
  }
}
