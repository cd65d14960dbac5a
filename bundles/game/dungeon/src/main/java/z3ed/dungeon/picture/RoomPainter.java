package z3ed.dungeon.picture;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.picture.Overlay;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Layers;

/// Draws the rooms of one ROM. What is wrong with a part of a room is a warning, and the rest of it
/// is drawn.
public final class RoomPainter {
  public static final Set<Integer> ALL_LISTS = Set.of(1, 2, 3);

  private static final Set<Integer> DARK_WORLD = Set.of(5, 6, 7, 8, 9, 11, 12, 13);

  /// @param unknown the objects that are only outlined
  record Drawing(Picture picture, List<RoomObject> unknown) {}

  private final Rom rom;
  private final Consumer<String> warn;
  private final Characters characters;
  private final Optional<Dungeons> dungeons;

  public RoomPainter(Rom rom, Consumer<String> warn) {
    this.rom = rom;
    this.warn = warn;
    characters = new Characters(rom, warn);
    dungeons = dungeons(rom, warn);
  }

  private static Optional<Dungeons> dungeons(Rom rom, Consumer<String> warn) {
    try {
      return Optional.of(Dungeons.of(rom));
    } catch (UserError e) {
      warn.accept("cannot tell which main graphics set a room has: " + e.getMessage());
      return Optional.empty();
    }
  }

  /// Throws [UserError] if the room itself cannot be read. With no `mainSet`, it has its
  /// entrance's.
  Drawing draw(int id, @Nullable Integer mainSet) {
    return draw(id, rom.get(Room.key(id)), ALL_LISTS, mainSet);
  }

  /// Room `id` as it would be with `contents`, of which only some `lists` are drawn, each with its
  /// doors. The upper floor and the layout go with list 1, and the lower floor with list 2.
  public Picture draw(int id, Room contents, Set<Integer> lists) {
    Room shown =
        contents.edited(room -> {
          room.objects.removeIf(object -> !lists.contains(object.layer()));
          room.doors.removeIf(door -> !lists.contains(door.layer()));
          room.torches.removeIf(torch -> !lists.contains(torch.layer()));
          room.blocks.removeIf(block -> !lists.contains(block.layer()));
        });
    return draw(id, shown, lists, null).picture();
  }

  /// The tile words that the game builds for a room.
  public Layers layers(int id) {
    return tilemaps(id, rom.get(Room.key(id)), ALL_LISTS).layers;
  }

  private Tilemaps tilemaps(int id, Room room, Set<Integer> lists) {
    boolean darkWorld =
        dungeons
            .flatMap(all -> all.find(id))
            .filter(member -> DARK_WORLD.contains(member.dungeon()))
            .isPresent();
    var tilemaps = new Tilemaps(rom.bytes(), room, darkWorld);
    if (lists.contains(2)) {
      tilemaps.floor(true);
    }
    if (lists.contains(1)) {
      tilemaps.floor(false);
      try {
        tilemaps.layout();
      } catch (UserError e) {
        warn.accept(
            "room %s is drawn without its layout: %s"
                .formatted(Numbers.hex(id, 3), e.getMessage()));
      }
    }
    tilemaps.contents();
    return tilemaps;
  }

  private Drawing draw(int id, Room room, Set<Integer> lists, @Nullable Integer mainSet) {
    Tilemaps tilemaps = tilemaps(id, room, lists);
    byte[] pixels =
        characters.load(mainSet != null ? mainSet : mainSet(id), room.header().blockset());
    Picture picture =
        new Screen(rom, room.header(), pixels, !lists.contains(1)).show(tilemaps.layers);
    for (RoomObject object : tilemaps.unknown) {
      var outline = new Box(object.x(), object.y(), 3, 2);
      Overlay.mark(picture, outline.times(8), Numbers.hex(object.id(), 3), Overlay.UNKNOWN);
    }
    return new Drawing(picture, tilemaps.unknown);
  }

  private int mainSet(int room) {
    return dungeons
        .flatMap(all -> all.wayIn(room))
        .map(way -> way.value().mainGraphics())
        .orElse(0);
  }
}
