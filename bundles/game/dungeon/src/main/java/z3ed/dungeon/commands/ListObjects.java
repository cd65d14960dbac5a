package z3ed.dungeon.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Names;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;

@Verb("dungeon list-objects")
@Command(
    description =
        "List a room's objects in the order of drawing, in 8-pixel tiles. Layers 1 and 3 are the upper, and 2 the lower.")
public final class ListObjects implements Query<ListObjects.Listed> {
  @Mixin InRoom in;

  public record Row(
      int index,
      int id,
      @Nullable String name,
      int x,
      int y,
      int size,
      int layer,
      @Nullable Integer item,
      @Nullable String itemName) {}

  public record Listed(int room, List<Row> objects) implements Report {
    @Override
    public String text() {
      return Wording.table(
          objects,
          "objects",
          "Index Layer X Y Size Object",
          (table, row) ->
              table.row(
                  row.index(),
                  row.layer(),
                  row.x(),
                  row.y(),
                  row.size(),
                  Names.describe(row.id(), 3, row.name())
                      + (row.item() == null
                          ? ""
                          : " with " + Names.describe(row.item(), 2, row.itemName()))));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    int id = in.id(rom, call);
    Names names = call.names();
    return new Listed(
        id,
        Wording.rows(
            rom.get(Room.key(id)).objects(),
            (i, object) ->
                new Row(
                    i,
                    object.id(),
                    Wording.name("room_object", object.id(), names),
                    object.x(),
                    object.y(),
                    object.size(),
                    object.layer(),
                    object.item(),
                    ListChests.itemName(object, names))));
  }
}
