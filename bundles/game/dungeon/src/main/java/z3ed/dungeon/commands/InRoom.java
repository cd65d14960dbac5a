package z3ed.dungeon.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.codec.RoomLimits;
import z3ed.dungeon.picture.Occupancy;
import z3ed.dungeon.shape.Shapes;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// The options that name the room which a command is about.
final class InRoom {
  @Option(
      names = "--room",
      required = true,
      paramLabel = "ROOM",
      description = "The room's number or name.")
  String room;

  @Option(
      names = "--dungeon",
      paramLabel = "DUNGEON",
      description = "Warn if the room is not in this dungeon: 0 to 13, or a name.")
  @Nullable String dungeon;

  int id(Rom rom, Call call) {
    return id(room, dungeon, rom, call);
  }

  /// Rooms are numbered across the whole game, so `dungeon` can only be a check.
  static int id(String room, @Nullable String dungeon, Rom rom, Call call) {
    Names names = call.names();
    int id = Room.id(room, names);
    if (dungeon != null) {
      int index = Dungeons.index(dungeon, names);
      Dungeons dungeons = Dungeons.of(rom);
      if (!dungeons.holds(index, id)) {
        call.warn(
            "room %s is not in dungeon %s but in %s; rooms are numbered across the whole game"
                .formatted(
                    Numbers.hex(id, 3),
                    Wording.dungeon(index, names),
                    dungeons
                        .find(id)
                        .map(member -> Wording.dungeon(member.dungeon(), names))
                        .orElse("no dungeon")));
      }
    }
    return id;
  }

  void edit(Transaction tx, Call call, Consumer<Room.Parts> change) {
    edit(tx, id(tx, call), call, change);
  }

  /// Stores the room after `change`, and passes on what is newly doubtful about it.
  static void edit(Transaction tx, int id, Call call, Consumer<Room.Parts> change) {
    put(tx, id, call, tx.get(Room.key(id)).edited(change));
  }

  static void put(Transaction tx, int id, Call call, Room room) {
    Key<Room> key = Room.key(id);
    var findings = new ArrayList<>(RoomLimits.check(key, room));
    RoomLimits.check(key, tx.get(key)).forEach(findings::remove);
    findings.stream()
        .filter(finding -> finding.severity() == Finding.Severity.WARNING)
        .forEach(finding -> call.warn(finding.message()));
    var placed = new ArrayList<>(room.objects());
    tx.get(key).objects().forEach(placed::remove);
    placed.forEach(object -> warnOfEdge(object, call));
    tx.put(key, room);
  }

  /// Not one of the [RoomLimits], which would have to draw every object of the game.
  private static void warnOfEdge(RoomObject object, Call call) {
    Shapes.extent(object)
        .filter(covered -> !covered.equals(covered.within(Occupancy.ROOM)))
        .ifPresent(covered ->
            call.warn(
                "object %s at (%d, %d) covers %d x %d tiles and passes the room's edge; the game does not clip it, but draws the rest elsewhere or over other memory"
                    .formatted(
                        Numbers.hex(object.id(), 3),
                        object.x(),
                        object.y(),
                        covered.width(),
                        covered.height())));
  }

  static void editSprites(Transaction tx, int id, Consumer<List<Sprite>> change) {
    tx.put(SpriteList.ofRoom(id), tx.get(SpriteList.ofRoom(id)).edited(change));
  }
}
