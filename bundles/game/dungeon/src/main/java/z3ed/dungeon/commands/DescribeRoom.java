package z3ed.dungeon.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.ObjectRole;
import z3ed.dungeon.PauseMap;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;

@Verb("dungeon describe-room")
@Command(
    description =
        "Show a room's settings, ways in and out, chests, sprites, doors, pots, torches and blocks.")
public final class DescribeRoom implements Query<DescribeRoom.Description> {
  @Mixin InRoom in;

  public record Named(int id, @Nullable String name) {
    @Override
    public String toString() {
      return Names.describe(id, 2, name);
    }
  }

  /// A flight of stairs to another room, and the `room` that it leads to. `object` is its index.
  public record Stairs(int object, int x, int y, int room, int plane) {}

  /// A room. `hole` means something only if the room has pits or warp tiles.
  public record Description(
      int room,
      @Nullable String name,
      @Nullable Named dungeon,
      @Nullable String floor,
      int palette,
      int blockset,
      int spriteset,
      Named layerMode,
      Named collision,
      boolean dark,
      Named effect,
      Named tag1,
      Named tag2,
      int floor1,
      int floor2,
      int layout,
      int message,
      boolean pitsHurt,
      int hole,
      int objectCount,
      List<ListEntrances.Row> entrances,
      List<Stairs> stairs,
      List<ListDoors.Row> doors,
      List<ListChests.Row> chests,
      List<ListSprites.Row> sprites,
      List<ListPots.Row> pots,
      List<ListTorches.Row> torches,
      List<ListBlocks.Row> blocks)
      implements Report {
    @Override
    public String text() {
      var table =
          new Table()
              .row("Room", Names.describe(room, 3, name))
              .row(
                  "Dungeon",
                  dungeon == null
                      ? "none"
                      : "%d (%s), %s".formatted(dungeon.id(), dungeon.name(), floor))
              .row(
                  "Graphics",
                  "palette %s, blockset %s, spriteset %s%s"
                      .formatted(
                          Numbers.hex(palette, 2),
                          Numbers.hex(blockset, 2),
                          Numbers.hex(spriteset, 2),
                          dark ? ", dark" : ""))
              .row("Layers", "mode %s, collision %s".formatted(layerMode, collision))
              .row("Effect", effect)
              .row("Tags", tag1 + ", " + tag2)
              .row("Layout", "%d, with floors %d and %d".formatted(layout, floor1, floor2))
              .row("Message", Numbers.hex(message, 3))
              .row("Pits", pitsHurt ? "hurt" : "would lead to room " + Numbers.hex(hole, 3))
              .row("Objects", objectCount);
      section(table, "Entrances", entrances, ListEntrances.Row::title);
      section(
          table,
          "Stairs",
          stairs,
          row -> at(row.x(), row.y()) + " to room " + Numbers.hex(row.room(), 3));
      section(
          table,
          "Doors",
          doors,
          row -> row.place() + ": " + Names.describe(row.type(), 2, row.name()));
      section(table, "Chests", chests, row -> at(row.x(), row.y()) + " " + row.what());
      section(table, "Sprites", sprites, row -> at(row.x(), row.y()) + " " + row.what());
      section(
          table,
          "Pots",
          pots,
          row -> at(row.x(), row.y()) + " " + Names.describe(row.item(), 2, row.name()));
      section(table, "Torches", torches, row -> at(row.x(), row.y()) + (row.lit() ? " lit" : ""));
      section(table, "Blocks", blocks, row -> at(row.x(), row.y()));
      return table + "\nPositions are in 8-pixel tiles, and those of sprites in 16-pixel tiles.";
    }

    private static <R> void section(
        Table table, String title, List<R> rows, Function<R, String> line) {
      for (int i = 0; i < rows.size(); i++) {
        table.row(i == 0 ? title : "", line.apply(rows.get(i)));
      }
    }

    private static String at(int x, int y) {
      return "(%d, %d)".formatted(x, y);
    }
  }

  @Override
  public Description run(Rom rom, Call call) {
    int id = in.id(rom, call);
    Names names = call.names();
    Room room = rom.get(Room.key(id));
    RoomHeader header = room.header();
    Dungeons dungeons = Dungeons.of(rom);
    Optional<Dungeons.Member> member = dungeons.find(id);
    BiFunction<String, Integer, Named> named =
        (type, number) -> new Named(number, Wording.name(type, number, names));
    return new Description(
        id,
        Wording.name("room", id, names),
        member.map(m -> named.apply("dungeon", m.dungeon())).orElse(null),
        member.map(m -> PauseMap.Floor.name(m.floor())).orElse(null),
        header.palette(),
        header.blockset(),
        header.spriteset(),
        named.apply("room_layer_mode", header.layerMode()),
        named.apply("room_collision", header.collision()),
        header.dark(),
        named.apply("room_effect", header.effect()),
        named.apply("room_tag", header.tag1()),
        named.apply("room_tag", header.tag2()),
        room.floor1(),
        room.floor2(),
        room.layout(),
        room.message(),
        room.pitsHurt(),
        header.hole().from(id),
        room.objects().size(),
        dungeons.entrances(id).stream().map(entry -> ListEntrances.row(entry, names)).toList(),
        stairs(id, room),
        ListDoors.rows(rom, id, names),
        ListChests.rows(rom, id, names),
        ListSprites.rows(rom, id, names),
        ListPots.rows(rom, id, names),
        ListTorches.rows(rom, id),
        ListBlocks.rows(rom, id));
  }

  private static List<Stairs> stairs(int id, Room room) {
    var stairs = new ArrayList<Stairs>();
    for (int i = 0; i < room.objects().size() && stairs.size() < RoomHeader.STAIRS; i++) {
      RoomObject object = room.objects().get(i);
      if (ObjectRole.of(object) == ObjectRole.STAIRS) {
        RoomHeader.Destination way = room.header().stairs().get(stairs.size());
        stairs.add(new Stairs(i, object.x(), object.y(), way.from(id), way.plane()));
      }
    }
    return stairs;
  }
}
