package z3ed.dungeon.commands;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.PauseMap;
import z3ed.dungeon.Room;
import z3ed.sprite.SpriteList;

@Verb("dungeon list-rooms")
@Command(description = "List the rooms, with their dungeon and floor and how much is in each.")
public final class ListRooms implements Query<ListRooms.Rooms> {
  @Option(
      names = "--dungeon",
      paramLabel = "DUNGEON",
      description = "Only this dungeon's rooms: 0 to 13, or a name.")
  @Nullable String dungeon;

  /// A room. `source` is what in the ROM puts it in its dungeon.
  public record Row(
      int id,
      @Nullable String name,
      @Nullable Integer dungeon,
      @Nullable String floor,
      Dungeons.@Nullable Source source,
      int objects,
      int sprites,
      int chests) {}

  public record Rooms(List<Row> rooms) implements Report {
    @Override
    public String text() {
      return Wording.table(
          rooms,
          "rooms",
          "Room Dungeon Floor Source Objects Sprites Chests Name",
          (table, row) ->
              table.row(
                  Numbers.hex(row.id(), 3),
                  row.dungeon(),
                  row.floor(),
                  row.source() == null ? null : Wording.lowerCase(row.source()),
                  row.objects(),
                  row.sprites(),
                  row.chests(),
                  row.name()));
    }
  }

  @Override
  public Rooms run(Rom rom, Call call) {
    Dungeons dungeons = Dungeons.of(rom);
    return new Rooms(
        dungeon == null
            ? IntStream.range(0, Room.COUNT)
                .mapToObj(id -> row(rom, id, dungeons.find(id).orElse(null), call.names()))
                .toList()
            : dungeons.rooms(Dungeons.index(dungeon, call.names())).stream()
                .map(member -> row(rom, member.room(), member, call.names()))
                .toList());
  }

  private static Row row(Rom rom, int id, Dungeons.@Nullable Member member, Names names) {
    Room room = rom.get(Room.key(id));
    return new Row(
        id,
        Wording.name("room", id, names),
        member == null ? null : member.dungeon(),
        member == null ? null : PauseMap.Floor.name(member.floor()),
        member == null ? null : member.source(),
        room.objects().size(),
        rom.get(SpriteList.ofRoom(id)).sprites().size(),
        room.chests().size());
  }
}
