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

@Verb("dungeon list-blocks")
@Command(description = "List the push blocks of a room, a dungeon or the whole game.")
public final class ListBlocks implements Query<ListBlocks.Listed> {
  @Mixin Scope scope;

  /// A block. `pits` is the layer whose pits it falls into.
  public record Row(int room, int index, int x, int y, String layer, String pits) {}

  public record Listed(List<Row> blocks) implements Report {
    @Override
    public String text() {
      return Wording.table(
          blocks,
          "push blocks",
          "Room Index X Y Layer Pits",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.index(),
                  row.x(),
                  row.y(),
                  row.layer(),
                  row.pits()));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    return new Listed(scope.collect(rom, call, id -> rows(rom, id)));
  }

  static List<Row> rows(Rom rom, int room) {
    return Wording.rows(
        rom.get(Room.key(room)).blocks(),
        (i, block) ->
            new Row(
                room,
                i,
                block.x(),
                block.y(),
                Layer.name(block.lower()),
                Layer.name(block.lowerPits())));
  }
}
