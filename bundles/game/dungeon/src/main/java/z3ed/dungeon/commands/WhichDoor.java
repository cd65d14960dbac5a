package z3ed.dungeon.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.dungeon.Door;

/// The options that pick one of a room's doors.
final class WhichDoor {
  @Option(
      names = "--index",
      paramLabel = "N",
      description = "Which one, as `list-doors` numbers them.")
  @Nullable Integer index;

  @Option(
      names = {"--wall", "--direction"},
      paramLabel = "WALL",
      description = "Or pick it by its wall: north, south, west or east.")
  Door.@Nullable Wall wall;

  @Option(names = "--position", paramLabel = "N", description = "And by its position, if need be.")
  @Nullable Integer position;

  int among(List<Door> doors, Names names) {
    return Which.pick(
        doors,
        "door",
        index,
        door ->
            (wall == null || wall == door.wall())
                && (position == null || position == door.position()),
        door ->
            "%s at %s %d"
                .formatted(
                    names.describe("door_type", door.type(), 2),
                    Wording.lowerCase(door.wall()),
                    door.position()));
  }
}
