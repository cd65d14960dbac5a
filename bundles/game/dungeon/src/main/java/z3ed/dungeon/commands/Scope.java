package z3ed.dungeon.commands;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Room;

/// The options that say which rooms to look through.
final class Scope {
  @Option(names = "--room", paramLabel = "ROOM", description = "Only this room: a number or name.")
  @Nullable String room;

  @Option(
      names = "--dungeon",
      paramLabel = "DUNGEON",
      description = "Only this dungeon's rooms: 0 to 13, or a name.")
  @Nullable String dungeon;

  boolean isEverywhere() {
    return room == null && dungeon == null;
  }

  /// The `rows` of each room in turn.
  <T> List<T> collect(Rom rom, Call call, IntFunction<List<T>> rows) {
    IntStream rooms;
    if (room != null) {
      rooms = IntStream.of(InRoom.id(room, dungeon, rom, call));
    } else if (dungeon != null) {
      rooms =
          Dungeons.of(rom).rooms(Dungeons.index(dungeon, call.names())).stream()
              .mapToInt(Dungeons.Member::room);
    } else {
      rooms = IntStream.range(0, Room.COUNT);
    }
    return rooms.mapToObj(rows).flatMap(List::stream).toList();
  }
}
