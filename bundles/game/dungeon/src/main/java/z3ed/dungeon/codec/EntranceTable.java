package z3ed.dungeon.codec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.RomWriter;
import z3ed.dungeon.Camera;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;
import z3ed.rom.layout.ZScream;

/// Entrances or spawn points, stored as one array for each field.
///
/// @param slots the length of each array, of which `count` are in use
/// @param fields the arrays, in their order from `start`
record EntranceTable(int start, int slots, int count, List<Field> fields) {
  enum Field {
    ROOM(2),
    BOUNDS(Camera.BOUNDS),
    SCROLL_X(2),
    SCROLL_Y(2),
    Y(2),
    X(2),
    TRIGGER_Y(2),
    TRIGGER_X(2),
    GRAPHICS(1),
    FLOOR(1),
    DUNGEON(1),
    DOORWAY(1),
    LAYER(1),
    SCROLLING(1),
    QUADRANT(1),
    EXIT_DOOR(2),
    ENTRANCE(2),
    MUSIC(1),
    EXTRA(1);

    final int size;

    Field(int size) {
      this.size = size;
    }
  }

  static final EntranceTable CLEAN =
      new EntranceTable(0x014813, 133, 133, without(Field.ENTRANCE, Field.EXTRA));
  static final EntranceTable SPAWN_POINTS =
      new EntranceTable(
          0x015B6E,
          Entrance.SPAWN_POINTS,
          Entrance.SPAWN_POINTS,
          without(Field.DOORWAY, Field.EXTRA));

  /// Where the tile16s used to be; see ZScream's `ExpandedEntrances.asm`.
  static final EntranceTable ZSCREAM =
      new EntranceTable(0x078000, 256, 255, without(Field.ENTRANCE));

  private static final int NO_DUNGEON = 0xFF;

  private static List<Field> without(Field... missing) {
    return Stream.of(Field.values()).filter(field -> !List.of(missing).contains(field)).toList();
  }

  /// The entrances that the game reads.
  static EntranceTable of(RomBytes rom) {
    return ZScream.hasMoreEntrances(rom) ? ZSCREAM : CLEAN;
  }

  Range range() {
    return Range.sized(start, slots * fields.stream().mapToInt(field -> field.size).sum());
  }

  private Map<Field, Integer> offsets(int id) {
    var offsets = new EnumMap<Field, Integer>(Field.class);
    int array = start;
    for (Field field : fields) {
      offsets.put(field, array + id * field.size);
      array += slots * field.size;
    }
    return offsets;
  }

  Entrance read(RomBytes rom, int id) {
    Map<Field, Integer> offsets = offsets(id);
    ToIntFunction<Field> get =
        field -> {
          Integer at = offsets.get(field);
          return at == null ? 0 : field.size == 1 ? rom.u8(at) : rom.u16(at);
        };
    int room = get.applyAsInt(Field.ROOM);
    var bounds = new ArrayList<Integer>();
    for (int i = 0; i < Camera.BOUNDS; i++) {
      bounds.add(
          (int)
              (byte) (rom.u8(requireNonNull(offsets.get(Field.BOUNDS)) + i) - firstBound(room, i)));
    }
    // An odd id is no dungeon's, and its low bit is kept at the top of the index.
    int dungeon = get.applyAsInt(Field.DUNGEON);
    return new Entrance(
        room,
        (short) (get.applyAsInt(Field.X) - left(room)),
        (short) (get.applyAsInt(Field.Y) - top(room)),
        get.applyAsInt(Field.GRAPHICS),
        dungeon == NO_DUNGEON ? null : (dungeon >> 1) | ((dungeon & 1) << 7),
        (byte) get.applyAsInt(Field.FLOOR),
        get.applyAsInt(Field.MUSIC),
        get.applyAsInt(Field.LAYER),
        get.applyAsInt(Field.DOORWAY),
        get.applyAsInt(Field.EXIT_DOOR),
        get.applyAsInt(Field.ENTRANCE),
        get.applyAsInt(Field.EXTRA),
        new Camera(
            (short) (get.applyAsInt(Field.SCROLL_X) - left(room)),
            (short) (get.applyAsInt(Field.SCROLL_Y) - top(room)),
            get.applyAsInt(Field.TRIGGER_X),
            get.applyAsInt(Field.TRIGGER_Y),
            bounds,
            get.applyAsInt(Field.SCROLLING),
            get.applyAsInt(Field.QUADRANT)));
  }

  void write(int id, Entrance entrance, RomWriter out) {
    Map<Field, Integer> offsets = offsets(id);
    for (Field field : Field.values()) {
      Bytes value = encode(field, entrance).resized(field.size);
      Integer at = offsets.get(field);
      if (at != null) {
        out.write(at, value);
      } else if (!value.equals(Bytes.EMPTY.resized(field.size))) {
        throw UserError.usage(
            "this ROM has no '%s' for it".formatted(field.name().toLowerCase(Locale.ROOT)));
      }
    }
  }

  private static Bytes encode(Field field, Entrance entrance) {
    int room = entrance.room();
    Camera camera = entrance.camera();
    Integer dungeon = entrance.dungeon();
    return switch (field) {
      case ROOM -> Bytes.words(room);
      case BOUNDS ->
          Bytes.generate(Camera.BOUNDS, i -> camera.bounds().get(i) + firstBound(room, i));
      case SCROLL_X -> Bytes.words(camera.scrollX() + left(room));
      case SCROLL_Y -> Bytes.words(camera.scrollY() + top(room));
      case Y -> Bytes.words(entrance.y() + top(room));
      case X -> Bytes.words(entrance.x() + left(room));
      case TRIGGER_Y -> Bytes.words(camera.triggerY());
      case TRIGGER_X -> Bytes.words(camera.triggerX());
      case GRAPHICS -> Bytes.of(entrance.mainGraphics());
      case FLOOR -> Bytes.of(entrance.floor());
      case DUNGEON -> Bytes.of(dungeon == null ? NO_DUNGEON : (dungeon << 1) | (dungeon >> 7));
      case DOORWAY -> Bytes.of(entrance.doorway());
      case LAYER -> Bytes.of(entrance.layer());
      case SCROLLING -> Bytes.of(camera.scrolling());
      case QUADRANT -> Bytes.of(camera.quadrant());
      case EXIT_DOOR -> Bytes.words(entrance.exitDoor());
      case ENTRANCE -> Bytes.words(entrance.entrance());
      case MUSIC -> Bytes.of(entrance.music());
      case EXTRA -> Bytes.of(entrance.extra());
    };
  }

  /// The game counts pixels across the whole grid of rooms.
  private static int left(int room) {
    return room % Room.COLUMNS * Entrance.ROOM_SIDE;
  }

  private static int top(int room) {
    return room / Room.COLUMNS * Entrance.ROOM_SIDE;
  }

  /// Bounds are high bytes, the vertical ones first.
  private static int firstBound(int room, int bound) {
    return (bound < Camera.BOUNDS / 2 ? top(room) : left(room)) >> 8;
  }
}
