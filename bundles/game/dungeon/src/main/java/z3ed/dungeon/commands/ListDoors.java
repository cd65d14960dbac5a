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
import z3ed.dungeon.Door;
import z3ed.dungeon.Room;

@Verb("dungeon list-doors")
@Command(description = "List the doors of a room, a dungeon or the whole game.")
public final class ListDoors implements Query<ListDoors.Listed> {
  @Mixin Scope scope;

  public record Row(
      int room, int index, int type, @Nullable String name, Door.Wall wall, int position) {
    String place() {
      return Wording.lowerCase(wall) + " " + position;
    }
  }

  public record Listed(List<Row> doors) implements Report {
    @Override
    public String text() {
      return Wording.table(
          doors,
          "doors",
          "Room Index Place Type",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.index(),
                  row.place(),
                  Names.describe(row.type(), 2, row.name())));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    return new Listed(scope.collect(rom, call, id -> rows(rom, id, call.names())));
  }

  static List<Row> rows(Rom rom, int room, Names names) {
    return Wording.rows(
        rom.get(Room.key(room)).doors(),
        (i, door) ->
            new Row(
                room,
                i,
                door.type(),
                Wording.name("door_type", door.type(), names),
                door.wall(),
                door.position()));
  }
}
