package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Door;

@Verb("dungeon move-door")
@Command(description = "Move a door to another wall or position of its room.")
public final class MoveDoor implements Edit {
  @Mixin InRoom in;
  @Mixin WhichDoor which;

  @Option(
      names = "--to-wall",
      paramLabel = "WALL",
      description = "Its new wall. Default: the same.")
  Door.@Nullable Wall wall;

  @Option(
      names = "--to-position",
      paramLabel = "N",
      description = "Its new position, 0 to 11. Default: the same.")
  @Nullable Integer position;

  @Override
  public void run(Transaction tx, Call call) {
    if (wall == null && position == null) {
      throw UserError.usage("say where to, with --to-wall or --to-position");
    }
    in.edit(
        tx,
        call,
        room -> {
          int index = which.among(room.doors, call.names());
          Door door = room.doors.remove(index);
          Door moved =
              door.at(
                  requireNonNullElse(wall, door.wall()),
                  position == null ? door.position() : AddDoor.position(position));
          AddDoor.warnIfTaken(moved, room.doors, call);
          room.doors.add(index, moved);
        });
  }
}
