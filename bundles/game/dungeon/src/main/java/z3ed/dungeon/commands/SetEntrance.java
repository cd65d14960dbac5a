package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;

@Verb("dungeon set-entrance")
@Command(
    description =
        "Change where an entrance or spawn point puts the player. Scroll and camera follow.")
public final class SetEntrance implements Edit {
  private static final int ON_LOWER_LAYER = 0x11;

  @Option(
      names = {"--entrance", "--id"},
      paramLabel = "ENTRANCE",
      description = "The entrance's number or name.")
  @Nullable String entrance;

  @Option(names = "--spawn", paramLabel = "N", description = "Or a spawn point, 0 to 6.")
  @Nullable Integer spawn;

  @Option(
      names = {"--room", "--to-room"},
      paramLabel = "ROOM",
      description = "The room that it leads to.")
  @Nullable String room;

  @Option(
      names = {"--x", "--to-x"},
      paramLabel = "X",
      description = "Pixels from the room's left, 0 to 511.")
  @Nullable Integer x;

  @Option(
      names = {"--y", "--to-y"},
      paramLabel = "Y",
      description = "Pixels from its top.")
  @Nullable Integer y;

  @Option(names = "--layer", paramLabel = "LAYER", description = Layer.CHOICES)
  @Nullable String layer;

  @Option(
      names = "--dungeon",
      paramLabel = "DUNGEON",
      description = "The dungeon that the player is then in: 0 to 13, a name, or none.")
  @Nullable String dungeon;

  @Option(
      names = "--floor",
      paramLabel = "N",
      description = "0 is the ground floor, and -1 the first basement.")
  @Nullable Integer floor;

  @Option(names = "--graphics", paramLabel = "N", description = "The main graphics set.")
  @Nullable Integer graphics;

  @Option(names = "--music", paramLabel = "N", description = "The song.")
  @Nullable Integer music;

  @Option(
      names = "--doorway",
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether the player starts in a doorway.")
  @Nullable Boolean doorway;

  @Override
  public void run(Transaction tx, Call call) {
    if (Stream.<@Nullable Object>of(room, x, y, layer, dungeon, floor, graphics, music, doorway)
        .allMatch(Objects::isNull)) {
      throw UserError.usage("say what to change, such as --room, --x or --y");
    }
    Names names = call.names();
    Key<Entrance> key = key(names);
    Entrance old = tx.get(key);
    int newRoom = room == null ? old.room() : Room.id(room, names);
    int newX = requireNonNullElse(x, old.x());
    int newY = requireNonNullElse(y, old.y());
    boolean moved = newRoom != old.room() || newX != old.x() || newY != old.y();
    Entrance placed = moved ? old.at(newRoom, newX, newY, tx.get(Room.key(newRoom)).layout()) : old;
    tx.put(
        key,
        new Entrance(
            placed.room(),
            placed.x(),
            placed.y(),
            requireNonNullElse(graphics, old.mainGraphics()),
            dungeon(old, names),
            requireNonNullElse(floor, old.floor()),
            requireNonNullElse(music, old.music()),
            layer == null ? old.layer() : Layer.parse(layer).isLower() ? ON_LOWER_LAYER : 0,
            doorway == null ? old.doorway() : doorway ? Math.max(1, old.doorway()) : 0,
            old.exitDoor(),
            old.entrance(),
            old.extra(),
            placed.camera()));
  }

  private Key<Entrance> key(Names names) {
    if (entrance != null && spawn == null) {
      return Entrance.key(names.id("entrance", entrance));
    } else if (entrance == null && spawn != null) {
      return Entrance.ofSpawnPoint(spawn);
    }
    throw UserError.usage("give either --entrance or --spawn");
  }

  private @Nullable Integer dungeon(Entrance old, Names names) {
    if (dungeon == null) {
      return old.dungeon();
    }
    return dungeon.equalsIgnoreCase("none") ? null : Dungeons.index(dungeon, names);
  }
}
