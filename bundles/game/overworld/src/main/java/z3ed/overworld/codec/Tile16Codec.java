package z3ed.overworld.codec;

import java.util.List;
import java.util.SortedMap;
import org.osgi.service.component.annotations.Component;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.overworld.Tile16;

/// The table of tile16s, eight bytes each.
@Component(service = RomCodec.class)
public final class Tile16Codec implements RomCodec<Tile16> {
  private static final int OPERAND = 0x017457;
  private static final int ZSCREAM_PLACE = 0x1E8000;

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

  @Override
  public String show(String field, Object value, Names names) {
    return Numbers.hex((Integer) value, 4);
  }

  /// The count is stored nowhere. Editors say 3752 for the clean table, but its last four are
  /// padding.
  static int count(RomBytes rom) {
    return rom.follow(OPERAND) == ZSCREAM_PLACE ? 4096 : 3748;
  }

  @Override
  public Decoded<Tile16> open(RomBytes rom) {
    var table = Range.sized(rom.follow(OPERAND), 8 * count(rom));
    return new Entries(rom.slice(table), table);
  }

  private record Entries(Bytes table, Range place) implements Decoded<Tile16> {
    @Override
    public List<Key<Tile16>> keys() {
      return Key.upTo(table.size() / 8, Tile16::key);
    }

    private int offset(Key<Tile16> key) {
      return 8 * Numbers.within("a tile16", key.id(), 0, table.size() / 8 - 1);
    }

    @Override
    public Tile16 read(Key<Tile16> key) {
      int at = offset(key);
      return new Tile16(table.u16(at), table.u16(at + 2), table.u16(at + 4), table.u16(at + 6));
    }

    @Override
    public List<Finding> checkAll() {
      return List.of();
    }

    @Override
    public Ranges claims() {
      return Ranges.of(place);
    }

    @Override
    public void write(SortedMap<Key<Tile16>, Tile16> changed, RomWriter out) {
      changed.forEach((key, t) ->
          out.write(
              place.start() + offset(key),
              Bytes.words(t.topLeft(), t.topRight(), t.bottomLeft(), t.bottomRight())));
    }
  }
}
