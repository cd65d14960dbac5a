package z3ed.dungeon.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;

@Verb("dungeon list-pots")
@Command(description = "List the items under the pots of a room, a dungeon or the whole game.")
public final class ListPots implements Query<ListPots.Listed> {
  @Mixin Scope scope;

  /// A hidden item. `object` is the index of the pot over it, if there is one.
  public record Row(
      int room,
      int index,
      @Nullable Integer object,
      int x,
      int y,
      String layer,
      int item,
      @Nullable String name) {}

  public record Listed(List<Row> pots) implements Report {
    @Override
    public String text() {
      return Wording.table(
          pots,
          "pot items",
          "Room Index Object X Y Layer Item",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.index(),
                  row.object(),
                  row.x(),
                  row.y(),
                  row.layer(),
                  Names.describe(row.item(), 2, row.name())));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    return new Listed(scope.collect(rom, call, id -> rows(rom, id, call.names())));
  }

  static List<Row> rows(Rom rom, int id, Names names) {
    Room room = rom.get(Room.key(id));
    return Wording.rows(
        room.pots(),
        (i, pot) -> {
          List<Integer> covers = ObjectEdits.covers(room.objects(), pot);
          return new Row(
              id,
              i,
              covers.isEmpty() ? null : covers.getLast(),
              pot.x(),
              pot.y(),
              Layer.name(pot.lower()),
              pot.item(),
              Wording.name("pot_item", pot.item(), names));
        });
  }
}
