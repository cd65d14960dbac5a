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

/// Draws the rooms of one ROM. What is wrong with a part of a room is a warning, and the rest of it
/// is drawn.
final class RoomPainter {
  private static final Set<Integer> DARK_WORLD = Set.of(5, 6, 7, 8, 9, 11, 12, 13);

  /// @param unknown the objects that are only outlined
  record Drawing(Picture picture, List<RoomObject> unknown) {}

  private final Rom rom;
  private final Consumer<String> warn;
  private final Characters characters;
  private final Optional<Dungeons> dungeons;

  RoomPainter(Rom rom, Consumer<String> warn) {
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
    Room room = rom.get(Room.key(id));
    boolean darkWorld =
        dungeons
            .flatMap(all -> all.find(id))
            .filter(member -> DARK_WORLD.contains(member.dungeon()))
            .isPresent();
    var tilemaps = new Tilemaps(rom.bytes(), room, darkWorld);
    tilemaps.floors();
    try {
      tilemaps.layout();
    } catch (UserError e) {
      warn.accept(
          "room %s is drawn without its layout: %s".formatted(Numbers.hex(id, 3), e.getMessage()));
    }
    tilemaps.contents();
    byte[] pixels =
        characters.load(mainSet != null ? mainSet : mainSet(id), room.header().blockset());
    Picture picture = new Screen(rom, room.header(), pixels).show(tilemaps.layers);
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
