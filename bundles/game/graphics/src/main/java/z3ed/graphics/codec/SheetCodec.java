package z3ed.graphics.codec;

import java.util.HashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.graphics.Compression;
import z3ed.graphics.Planar;
import z3ed.graphics.Sheet;
import z3ed.rom.layout.Places;

/// The graphics sheets.
@Service(RomCodec.class)
public final class SheetCodec implements RomCodec<Sheet> {
  private static final Range UNCOMPRESSED = new Range(0x087000, 0x08B800);

  /// Graphics are free to cross a bank boundary.
  private static final Pool POOL =
      new Pool(
          "graphics sheets",
          Ranges.of(new Range(0x08B800, 0x0C4000)),
          Pool.Reach.ANYWHERE,
          stream -> Compression.GRAPHICS.encode(content(stream)),
          new Pool.Squeeze(
              stream -> Compression.GRAPHICS.encodeForGameOnly(content(stream)),
              "To fit, some sheets are compressed in a way that the game reads right but yaze misdraws."));

  @Override
  public String name() {
    return POOL.name();
  }

  @Override
  public Class<Sheet> type() {
    return Sheet.class;
  }

  @Override
  public String title(Key<Sheet> key, Names names) {
    return "sheet " + names.describe("graphics", key.id(), 2);
  }

  @Override
  public Decoded<Sheet> open(RomBytes rom) {
    return new Sheets(rom, new SheetTable(rom));
  }

  /// A stream does not say which depth it is for, so this is all that the deeper one would read.
  private static Bytes content(Bytes stream) {
    try {
      return Compression.GRAPHICS.decode(stream, 0, 0x800).data();
    } catch (UserError _) {
      return Compression.GRAPHICS.decode(stream, 0, 0x600).data();
    }
  }

  private record Sheets(RomBytes rom, SheetTable table) implements Decoded<Sheet> {
    @Override
    public List<Key<Sheet>> keys() {
      return Key.upTo(Sheet.COUNT, Sheet::key);
    }

    private static int id(Key<Sheet> key) {
      return Numbers.within("a sheet", key.id(), 0, Sheet.COUNT - 1);
    }

    @Override
    public Sheet read(Key<Sheet> key) {
      int id = id(key);
      Bytes stored = rom.slice(table.place(id));
      return Sheet.fromPlanar(
          Sheet.isCompressed(id)
              ? Compression.GRAPHICS.decode(stored, 0, SheetTable.planarSize(id)).data()
              : stored,
          Sheet.bitsPerPixel(id));
    }

    private List<Range> places() {
      return IntStream.range(0, Sheet.COUNT).mapToObj(table::place).toList();
    }

    @Override
    public Ranges claims() {
      return Ranges.of(places()).plus(table.pointers());
    }

    @Override
    public void checkPlaces() {
      Places.checkBlocks("pointers to the sheets", table.pointers(), SheetTable.HOMES);
      Places.checkBlocks(POOL.name(), Ranges.of(places()), POOL.regions().plus(UNCOMPRESSED));
    }

    @Override
    public void write(SortedMap<Key<Sheet>, Sheet> changed, RomWriter out) {
      var planar = new HashMap<Integer, Bytes>();
      changed.forEach((key, sheet) -> planar.put(id(key), planar(id(key), sheet)));
      List<Range> places = places();
      planar.forEach((id, content) -> {
        if (!Sheet.isCompressed(id)) {
          writeInPlace(id, content, places, out);
        }
      });
      List<Integer> ids =
          IntStream.range(0, Sheet.COUNT).filter(Sheet::isCompressed).boxed().toList();
      Stream<Integer> each = planar.size() > 1 ? ids.parallelStream() : ids.stream();
      List<Integer> offsets =
          out.store(POOL, each.map(id -> block(places.get(id), planar.get(id))).toList());
      for (int i = 0; i < ids.size(); i++) {
        if (offsets.get(i) != places.get(ids.get(i)).start()) {
          table.point(ids.get(i), offsets.get(i), out);
        }
      }
    }

    private static Pool.Block block(Range place, @Nullable Bytes planar) {
      return new Pool.Block(place, planar == null ? null : Compression.GRAPHICS.encode(planar));
    }

    /// The game reads some uncompressed sheets as one block, so they cannot move to be unshared.
    private static void writeInPlace(int id, Bytes content, List<Range> places, RomWriter out) {
      Ranges own = Ranges.of(places.get(id));
      for (int other = 0; other < Sheet.COUNT; other++) {
        if (other != id && own.overlaps(places.get(other))) {
          throw new UserError(
              "sheet %s shares its bytes with sheet %s, and an uncompressed sheet cannot move"
                  .formatted(Numbers.hex(id, 2), Numbers.hex(other, 2)));
        }
      }
      out.write(places.get(id).start(), content);
    }

    private static Bytes planar(int id, Sheet sheet) {
      return Planar.encodeExactly(
          "sheet " + Numbers.hex(id, 2), sheet.pixels(), Sheet.height(id), Sheet.bitsPerPixel(id));
    }

    @Override
    public List<Finding> checkAll() {
      return List.of();
    }

    @Override
    public List<Usage> usage() {
      return List.of(POOL.usage(rom, Ranges.of(places())));
    }
  }
}
