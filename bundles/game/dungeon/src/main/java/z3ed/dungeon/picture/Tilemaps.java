package z3ed.dungeon.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import z3ed.api.RomBytes;
import z3ed.dungeon.Door;
import z3ed.dungeon.Layouts;
import z3ed.dungeon.Placed;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Doorways;
import z3ed.dungeon.shape.Layers;
import z3ed.dungeon.shape.Pen;
import z3ed.dungeon.shape.Shapes;
import z3ed.dungeon.shape.TileData;

/// Builds a room's two layers in the game's order: floors, layout, each list of objects with its
/// doors, blocks and torches.
final class Tilemaps {
  /// Where the game's own drawing routines lie in bank $01.
  private static final int FIRST_ROUTINE = 0x8A89;

  private static final int LAST_ROUTINE = 0xB493;

  private static final int AREA_OF_FLOOR_1 = 0x0C4;
  private static final int AREA_OF_FLOOR_2 = 0x0DB;
  private static final Set<Integer> POTS = Set.of(0x095, 0x0BC, RoomObject.POT);

  final Layers layers;

  /// The objects that were left out, because a hack draws them with code of its own.
  final List<RoomObject> unknown = new ArrayList<>();

  private final RomBytes rom;
  private final Room room;
  private final boolean darkWorld;
  private final boolean hasProgram;

  Tilemaps(RomBytes rom, Room room, boolean darkWorld) {
    this.rom = rom;
    this.room = room;
    this.darkWorld = darkWorld;
    layers = new Layers(offset -> rom.u16(TileData.WORDS.start() + offset));
    // An image made for tests holds anything in the place of the routines' addresses.
    hasProgram = IntStream.range(0, 0x100).filter(this::isGamesOwn).count() > 0x80;
  }

  void floor(boolean lower) {
    Shapes.floor(layers.pen().onLower(lower), lower ? room.floor2() : room.floor1());
  }

  /// Throws [UserError] if the room's layout cannot be read.
  void layout() {
    Layouts.objects(rom, room.layout()).forEach(this::draw);
  }

  void contents() {
    for (int layer = 1; layer <= 3; layer++) {
      for (RoomObject object : room.objects()) {
        if (object.layer() == layer) {
          draw(object);
        }
      }
      for (Door door : room.doors()) {
        if (door.layer() == layer) {
          Doorways.draw(layers.pen().onLower(layer == 2), door, rom::u16);
        }
      }
    }
    room.blocks().forEach(block -> Shapes.block(pen(block), TileData.PUSH_BLOCK));
    room.torches()
        .forEach(
            torch -> Shapes.block(pen(torch), torch.lit() ? TileData.LIT_TORCH : TileData.TORCH));
  }

  private void draw(RoomObject object) {
    if (hasProgram && !isGamesOwn(object.id())) {
      unknown.add(object);
    } else {
      Shapes.object(pen(object).from(data(object.id())), object.id(), object.size());
    }
  }

  private boolean isGamesOwn(int object) {
    int routine = rom.u16(TileData.routineEntry(object));
    return routine >= FIRST_ROUTINE && routine <= LAST_ROUTINE;
  }

  private int data(int object) {
    if (object == AREA_OF_FLOOR_1 || object == AREA_OF_FLOOR_2) {
      return TileData.floor(object == AREA_OF_FLOOR_1 ? room.floor1() : room.floor2());
    }
    return darkWorld && POTS.contains(object)
        ? TileData.DARK_WORLD_POT
        : rom.u16(TileData.entry(object));
  }

  private Pen pen(Placed thing) {
    return layers.pen().at(thing.x(), thing.y()).onLower(thing.lower());
  }
}
