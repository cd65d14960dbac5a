package z3ed.overworld.codec;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.overworld.Exit;
import z3ed.overworld.TileMap;
import z3ed.sprite.SpriteList;

/// Exits and transports: parallel arrays that follow one another, and that no editor moves.
@Service(RomCodec.class)
public final class ExitCodec implements RomCodec<Exit> {
  private static final int EXITS = 79;
  private static final int TRANSPORTS = 17;

  /// The transports before it are the bird's.
  private static final int FIRST_WHIRLPOOL = 9;

  private static final int WHIRLPOOL_AREAS = 0x016CF8;

  /// Each array's offset for exits, the size of an element there, and its offset for transports,
  /// which are all words. Zero is for none.
  private enum Column {
    ROOM(0x015D8A, 2, 0),
    WHIRLPOOL_FROM(0, 2, WHIRLPOOL_AREAS - 2 * FIRST_WHIRLPOOL),
    AREA(0x015E28, 1, 0x016AE5),
    SCREEN(0x015E77, 2, 0x016B07),
    SCROLL_Y(0x015F15, 2, 0x016B29),
    SCROLL_X(0x015FB3, 2, 0x016B4B),
    LINK_Y(0x016051, 2, 0x016B6D),
    LINK_X(0x0160EF, 2, 0x016B8F),
    CAMERA_Y(0x01618D, 2, 0x016BB1),
    CAMERA_X(0x01622B, 2, 0x016BD3),
    ADJUST_Y(0x0162C9, 1, 0x016BF5),
    ADJUST_X(0x016318, 1, 0x016C17),
    DOOR(0x016367, 2, 0),
    BIG_DOOR(0x016405, 2, 0);

    private final int ofExits;
    private final int bytes;
    private final int ofTransports;

    Column(int ofExits, int bytes, int ofTransports) {
      this.ofExits = ofExits;
      this.bytes = bytes;
      this.ofTransports = ofTransports;
    }

    /// Null if such an entry has no such field.
    @Nullable Range cell(boolean transport, int index) {
      int array = transport ? ofTransports : ofExits;
      int size = transport ? 2 : bytes;
      boolean none = array == 0 || (this == WHIRLPOOL_FROM && index < FIRST_WHIRLPOOL);
      return none ? null : Range.sized(array + size * index, size);
    }

    /// The lowest value that `cell` holds.
    int least(Range cell) {
      return this == ADJUST_X || this == ADJUST_Y ? -values(cell) / 2 : 0;
    }

    static int values(Range cell) {
      return 1 << (8 * cell.size());
    }

    @Nullable Integer of(Exit exit) {
      return switch (this) {
        case ROOM -> exit.room();
        case WHIRLPOOL_FROM -> exit.whirlpoolFrom();
        case AREA -> Integer.valueOf(exit.area());
        case SCREEN -> exit.screen();
        case SCROLL_Y -> exit.scrollY();
        case SCROLL_X -> exit.scrollX();
        case LINK_Y -> exit.linkY();
        case LINK_X -> exit.linkX();
        case CAMERA_Y -> exit.cameraY();
        case CAMERA_X -> exit.cameraX();
        case ADJUST_Y -> exit.adjustY();
        case ADJUST_X -> exit.adjustX();
        case DOOR -> exit.door();
        case BIG_DOOR -> exit.bigDoor();
      };
    }

    /// What an entry without this field has for it.
    @Nullable Integer absent() {
      return this == DOOR || this == BIG_DOOR ? Integer.valueOf(0) : null;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public String name() {
    return "exits and transports";
  }

  @Override
  public Class<Exit> type() {
    return Exit.class;
  }

  @Override
  public String title(Key<Exit> key, Names names) {
    return (Exit.isTransport(key) ? "transport " : "exit ") + key.id();
  }

  @Override
  public Decoded<Exit> open(RomBytes rom) {
    return new Exits(rom, new AreaLayout(rom));
  }

  private record Exits(RomBytes rom, AreaLayout layout) implements Decoded<Exit> {
    @Override
    public List<Key<Exit>> keys() {
      var keys = new ArrayList<>(Key.upTo(EXITS, Exit::ofExit));
      keys.addAll(Key.upTo(TRANSPORTS, Exit::ofTransport));
      return keys;
    }

    private static int index(Key<Exit> key) {
      return Exit.isTransport(key)
          ? Numbers.within("a transport", key.id(), 0, TRANSPORTS - 1)
          : Numbers.within("an exit", key.id(), 0, EXITS - 1);
    }

    @Override
    public Exit read(Key<Exit> key) {
      var values = new EnumMap<Column, Integer>(Column.class);
      int index = index(key);
      for (Column column : Column.values()) {
        Range cell = column.cell(Exit.isTransport(key), index);
        if (cell != null) {
          int stored = cell.size() == 1 ? rom.u8(cell.start()) : rom.u16(cell.start());
          int least = column.least(cell);
          values.put(column, least + Math.floorMod(stored - least, Column.values(cell)));
        }
      }
      ToIntFunction<Column> number = column -> values.getOrDefault(column, 0);
      return new Exit(
          values.get(Column.ROOM),
          values.get(Column.WHIRLPOOL_FROM),
          number.applyAsInt(Column.AREA),
          number.applyAsInt(Column.LINK_X),
          number.applyAsInt(Column.LINK_Y),
          number.applyAsInt(Column.SCROLL_X),
          number.applyAsInt(Column.SCROLL_Y),
          number.applyAsInt(Column.CAMERA_X),
          number.applyAsInt(Column.CAMERA_Y),
          number.applyAsInt(Column.ADJUST_X),
          number.applyAsInt(Column.ADJUST_Y),
          number.applyAsInt(Column.SCREEN),
          number.applyAsInt(Column.DOOR),
          number.applyAsInt(Column.BIG_DOOR));
    }

    @Override
    public Ranges claims() {
      return Ranges.of(
          new Range(Column.ROOM.ofExits, Column.BIG_DOOR.ofExits + 2 * EXITS),
          new Range(Column.AREA.ofTransports, Column.ADJUST_X.ofTransports + 2 * TRANSPORTS),
          Range.sized(WHIRLPOOL_AREAS, 2 * (TRANSPORTS - FIRST_WHIRLPOOL)));
    }

    @Override
    public void write(SortedMap<Key<Exit>, Exit> changed, RomWriter out) {
      changed.forEach((key, exit) -> {
        for (Column column : Column.values()) {
          Range cell = column.cell(Exit.isTransport(key), index(key));
          Integer value = column.of(exit);
          if (cell == null ? !Objects.equals(value, column.absent()) : value == null) {
            throw UserError.usage(
                "%s %s %s".formatted(key, cell == null ? "has no" : "needs its", column));
          } else if (cell != null && value != null) {
            int least = column.least(cell);
            Numbers.within(
                "the %s of %s".formatted(column, key),
                value,
                least,
                least + Column.values(cell) - 1);
            out.write(cell.start(), Bytes.words(value).resized(cell.size()));
          }
        }
      });
    }

    @Override
    public List<Finding> check(Key<Exit> key, Exit exit) {
      int room = requireNonNullElse(exit.room(), 0);
      // Special areas and the scenes of the ending place Link by rules of their own.
      if (!exit.inUse() || room >= Exit.FIRST_SPECIAL_ROOM) {
        return List.of();
      } else if (exit.area() >= TileMap.COUNT && !layout.isExtended()) {
        return List.of(
            Finding.fault(
                key.path(),
                "it leads to area %s, which does not exist"
                    .formatted(Numbers.hex(exit.area(), 2))));
      }
      var findings = new ArrayList<>(layout.misplaced(key, "it", exit.area(), exit.x(), exit.y()));
      if (room >= SpriteList.ROOMS) {
        findings.add(
            Finding.warning(
                key.path(),
                "it is for room %s, which does not exist".formatted(Numbers.hex(room, 3))));
      }
      return findings;
    }

    @Override
    public List<Usage> usage() {
      return List.of(
          usage("exits", Key.upTo(EXITS, Exit::ofExit)),
          usage("transports", Key.upTo(TRANSPORTS, Exit::ofTransport)));
    }

    private Usage usage(String name, List<Key<Exit>> keys) {
      int used = (int) keys.stream().map(this::read).filter(Exit::inUse).count();
      return new Usage(name, "slots", used, keys.size() - used);
    }
  }
}
