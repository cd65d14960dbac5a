package z3ed.dungeon.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;

@Verb("dungeon list-torches")
@Command(description = "List the torches of a room, a dungeon or the whole game.")
public final class ListTorches implements Query<ListTorches.Listed> {
  @Mixin Scope scope;

  public record Row(int room, int index, int x, int y, String layer, boolean lit) {}

  public record Listed(List<Row> torches) implements Report {
    @Override
    public String text() {
      return Wording.table(
          torches,
          "torches",
          "Room Index X Y Layer Starts",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.index(),
                  row.x(),
                  row.y(),
                  row.layer(),
                  row.lit() ? "lit" : "unlit"));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    return new Listed(scope.collect(rom, call, id -> rows(rom, id)));
  }

  static List<Row> rows(Rom rom, int room) {
    return Wording.rows(
        rom.get(Room.key(room)).torches(),
        (i, torch) ->
            new Row(room, i, torch.x(), torch.y(), Layer.name(torch.lower()), torch.lit()));
  }
}
