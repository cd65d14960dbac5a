package z3ed.dungeon.commands;

import java.util.List;
import java.util.stream.IntStream;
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
import z3ed.dungeon.RoomObject;

@Verb("dungeon list-chests")
@Command(
    description = "List the chests of a room, a dungeon or the whole game, and what they hold.")
public final class ListChests implements Query<ListChests.Listed> {
  @Mixin Scope scope;

  /// A chest. `index` counts the room's chests, and `object` its objects. One with no record has no
  /// `item`.
  public record Row(
      int room,
      int index,
      int object,
      int x,
      int y,
      String layer,
      boolean big,
      @Nullable Integer item,
      @Nullable String name) {
    String what() {
      return (item == null ? "no record" : Names.describe(item, 2, name))
          + (big ? ", in a big chest" : "");
    }
  }

  public record Listed(List<Row> chests) implements Report {
    @Override
    public String text() {
      return Wording.table(
          chests,
          "chests",
          "Room Index Object X Y Layer Item",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.index(),
                  row.object(),
                  row.x(),
                  row.y(),
                  row.layer(),
                  row.what()));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    return new Listed(scope.collect(rom, call, id -> rows(rom, id, call.names())));
  }

  static List<Row> rows(Rom rom, int room, Names names) {
    List<RoomObject> objects = rom.get(Room.key(room)).objects();
    return Wording.rows(
        indexes(objects),
        (i, index) -> {
          RoomObject chest = objects.get(index);
          return new Row(
              room,
              i,
              index,
              chest.x(),
              chest.y(),
              Layer.name(chest.lower()),
              chest.id() == RoomObject.BIG_CHEST,
              chest.item(),
              itemName(chest, names));
        });
  }

  /// Where the chests are among `objects`.
  static List<Integer> indexes(List<RoomObject> objects) {
    return IntStream.range(0, objects.size())
        .filter(i -> objects.get(i).isChest())
        .boxed()
        .toList();
  }

  static @Nullable String itemName(RoomObject object, Names names) {
    Integer item = object.item();
    return item == null ? null : Wording.name("item", item, names);
  }
}
