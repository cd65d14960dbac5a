package z3ed.overworld.codec;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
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
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;
import z3ed.rom.layout.ZScream;

/// The table of tile16s, eight bytes each, and the table of what each is to sprites.
@Service(RomCodec.class)
public final class Tile16Codec implements RomCodec<Tile16> {
  private static final int OPERAND = 0x017457;
  private static final Operand SECOND_OPERAND = Operand.address(0x01745E, 2);
  private static final int HOME = 0x078000;
  private static final int TYPES_HOME = 0x0DF110;
  private static final int ZSCREAM_PLACE = 0x1E8000;
  private static final Operand TYPES = Operand.address(0x02FAC4, 0);

  /// That table stays as it is when ZScream adds tile16s.
  private static final int TYPE_COUNT = 3760;

  @Override
  public String name() {
    return "tile16s";
  }

  @Override
  public Class<Tile16> type() {
    return Tile16.class;
  }

  @Override
  public String title(Key<Tile16> key, Names names) {
    return "tile16 " + names.describe("tile16", key.id(), 3);
  }

  private static boolean isExpanded(RomBytes rom) {
    return rom.follow(OPERAND) == ZSCREAM_PLACE;
  }

  /// The count is stored nowhere. Editors say 3752 for the clean table, but its last four are
  /// padding.
  static int count(RomBytes rom) {
    return isExpanded(rom) ? 4096 : 3748;
  }

  @Override
  public Decoded<Tile16> open(RomBytes rom) {
    int count = count(rom);
    var place = Range.sized(rom.follow(OPERAND), 8 * count);
    Range typePlace =
        TYPES.isIntact(rom)
            ? Range.sized(rom.follow(TYPES.at()), Math.min(count, TYPE_COUNT))
            : new Range(0, 0);
    return new Entries(rom, rom.slice(place), place, rom.slice(typePlace), typePlace);
  }

  private record Entries(RomBytes rom, Bytes table, Range place, Bytes types, Range typePlace)
      implements Decoded<Tile16> {
    @Override
    public List<Key<Tile16>> keys() {
      return Key.upTo(table.size() / 8, Tile16::key);
    }

    private int id(Key<Tile16> key) {
      return Numbers.within("a tile16", key.id(), 0, table.size() / 8 - 1);
    }

    @Override
    public Tile16 read(Key<Tile16> key) {
      int id = id(key);
      return new Tile16(
          Tile8.of(table.u16(8 * id)),
          Tile8.of(table.u16(8 * id + 2)),
          Tile8.of(table.u16(8 * id + 4)),
          Tile8.of(table.u16(8 * id + 6)),
          id < types.size() ? types.u8(id) : null);
    }

    @Override
    public List<Finding> checkAll() {
      return List.of();
    }

    @Override
    public Ranges claims() {
      return Ranges.of(place, typePlace);
    }

    @Override
    public void checkPlaces() {
      // Any words make tile16s, so only the rest of the code can vouch for them.
      boolean vouched =
          SECOND_OPERAND.isIntact(rom)
              && SECOND_OPERAND.target(rom, "tile16s") == place.start() + SECOND_OPERAND.plus();
      if (!isExpanded(rom)) {
        Places.checkTable(rom, "tile16s", place, Range.sized(HOME, place.size()), () -> vouched);
        if (!vouched && ZScream.hasMovedTile16s(rom) && place.start() == HOME) {
          throw Places.astray("tile16s", place);
        }
      }
      if (types.size() > 0) {
        Places.checkTable(
            rom,
            "types of the tile16s",
            typePlace,
            Range.sized(TYPES_HOME, TYPE_COUNT),
            () ->
                Places.most(
                    IntStream.range(0, types.size()).mapToObj(types::u8).toList(),
                    type -> type < 0x60));
      }
    }

    @Override
    public void write(SortedMap<Key<Tile16>, Tile16> changed, RomWriter out) {
      changed.forEach((key, tile16) -> {
        int id = id(key);
        Integer type = tile16.type();
        if ((type != null) != (id < types.size())) {
          throw UserError.usage(
              key + (type == null ? " needs its type" : " has no place for a type in this ROM"));
        }
        out.write(
            place.start() + 8 * id,
            Bytes.words(tile16.corners().stream().mapToInt(Tile8::word).toArray()));
        if (type != null) {
          out.write(typePlace.start() + id, Bytes.of(type));
        }
      });
    }
  }
}
