package z3ed.overworld.commands;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.Exit;
import z3ed.overworld.ExitDoor;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

@Verb("overworld set-exit")
@Command(description = "Change the room that an exit is for, or the door that it draws open.")
public final class SetExit implements Edit {
  @Mixin Pick.InTable pick;

  @Option(names = "--room", paramLabel = "ROOM", description = "The room that Link leaves.")
  @Nullable String room;

  @Option(
      names = "--door",
      paramLabel = "DOOR",
      description = "none, wooden, bombed, sanctuary or castle.")
  ExitDoor.@Nullable Style door;

  @Option(
      names = "--door-x",
      paramLabel = "X",
      description = "Tiles from the left of the area. A new door is two rows below Link's tile.")
  @Nullable Integer doorX;

  @Option(names = "--door-y", paramLabel = "Y", description = "And from its top.")
  @Nullable Integer doorY;

  @Override
  public void run(Transaction tx, Call call) {
    boolean ofDoor = door != null || doorX != null || doorY != null;
    if (room == null && !ofDoor) {
      throw UserError.usage("give something to set: --room, --door, --door-x or --door-y");
    }
    Feature feature = pick.one(Kind.EXIT, tx, call);
    if (room != null) {
      new Slots(tx, call).setSource(feature, room);
    }
    if (ofDoor) {
      Key<Exit> key = Exit.ofExit(feature.index());
      Exit exit = tx.get(key);
      ExitDoor old = ExitDoor.of(exit);
      var wanted =
          new ExitDoor(
              requireNonNullElse(door, old.style()),
              requireNonNullElse(doorX, old.x()),
              requireNonNullElse(doorY, old.y()));
      if (door == null && old.style() == ExitDoor.Style.NONE) {
        throw UserError.usage(
            "exit %d has no door, so say which with --door".formatted(feature.index()));
      } else if (door != ExitDoor.Style.NONE
          && !Area.of(tx, exit.area()).holds(wanted.x(), wanted.y())) {
        throw UserError.usage("the door would lie outside the area");
      }
      tx.put(key, wanted.on(exit));
    }
  }
}
