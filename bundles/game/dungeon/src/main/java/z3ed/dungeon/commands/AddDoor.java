package z3ed.dungeon.commands;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Door;
import z3ed.dungeon.codec.RoomLimits;

@Verb("dungeon add-door")
@Command(description = "Add a door to a room. The room on the other side needs one of its own.")
public final class AddDoor implements Edit {
  @Mixin InRoom in;

  @Option(
      names = {"--wall", "--direction"},
      required = true,
      paramLabel = "WALL",
      description = "north, south, west or east.")
  Door.Wall wall;

  @Option(
      names = "--position",
      paramLabel = "N",
      description =
          "0 to 11. On the room's edge are 0 to 2 of north and west, and 6 to 8 of south and east. Default: a free one of those, the middle first.")
  @Nullable Integer position;

  @Option(
      names = {"--type", "--door"},
      paramLabel = "TYPE",
      description = "Its number or name. Default: open doorway.")
  String type = "0";

  @Override
  public void run(Transaction tx, Call call) {
    int id = type(type, call.names());
    in.edit(
        tx,
        call,
        room -> {
          Door door =
              position == null ? onTheEdge(id, room.doors) : new Door(id, wall, position(position));
          warnIfTaken(door, room.doors, call);
          room.doors.add(door);
          giveSavedBit(room.doors, room.doors.size() - 1);
        });
  }

  /// A door that opens trades places with one that needs no saved bit, so that the others keep
  /// theirs.
  static void giveSavedBit(List<Door> doors, int index) {
    if (doors.get(index).opens() && index >= RoomLimits.DOORS_THAT_OPEN) {
      IntStream.range(0, RoomLimits.DOORS_THAT_OPEN)
          .filter(i -> !doors.get(i).opens())
          .max()
          .ifPresent(i -> Collections.swap(doors, i, index));
    }
  }

  static int type(String text, Names names) {
    return Numbers.within("a door's type", names.id("door_type", text), 0, Door.LAST_TYPE);
  }

  static int position(int position) {
    return Numbers.within("a door's position", position, 0, Door.POSITIONS - 1);
  }

  private Door onTheEdge(int id, List<Door> others) {
    int middle = wall == Door.Wall.NORTH || wall == Door.Wall.WEST ? 1 : 7;
    return IntStream.of(middle, middle - 1, middle + 1)
        .mapToObj(place -> new Door(id, wall, place))
        .filter(door -> !isTaken(door, others))
        .findFirst()
        .orElseThrow(() ->
            UserError.usage(
                "the %s edge has its three doors; give --position"
                    .formatted(Wording.lowerCase(wall))));
  }

  private static boolean isTaken(Door door, List<Door> others) {
    return !door.isMarker()
        && others.stream()
            .anyMatch(other ->
                !other.isMarker()
                    && other.wall() == door.wall()
                    && other.position() == door.position());
  }

  static void warnIfTaken(Door door, List<Door> others, Call call) {
    if (isTaken(door, others)) {
      call.warn(
          "another door is at %s %d already"
              .formatted(Wording.lowerCase(door.wall()), door.position()));
    }
  }
}
