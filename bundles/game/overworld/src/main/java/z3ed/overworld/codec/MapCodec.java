package z3ed.overworld.codec;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.overworld.TileMap;

/// The overworld's maps. Streams and tile32s are how they are stored; an entry is plain tile16s.
@Service(RomCodec.class)
public final class MapCodec implements RomCodec<TileMap> {
  @Override
  public String name() {
    return "overworld maps";
  }

  @Override
  public Class<TileMap> type() {
    return TileMap.class;
  }

  @Override
  public String title(Key<TileMap> key, Names names) {
    return "map " + names.describe("overworld_map", key.id(), 2);
  }

  @Override
  public String show(String field, Object value, Names names) {
    return names.describe("tile16", (Integer) value, 3);
  }

  @Override
  public Decoded<TileMap> open(RomBytes rom) {
    if (new AreaLayout(rom).isExtended()) {
      // The tile32s that only the extra maps use would look free.
      throw new UserError("yaze has extended them to 192, which z3ed does not support");
    }
    return new Maps(rom, new MapStreams(rom), new Tile32Tables(rom));
  }

  private record Maps(RomBytes rom, MapStreams streams, Tile32Tables tables)
      implements Decoded<TileMap> {
    @Override
    public List<Key<TileMap>> keys() {
      return Key.upTo(TileMap.COUNT, TileMap::key);
    }

    @Override
    public TileMap read(Key<TileMap> key) {
      int[] numbers = numbers(TileMap.key(key.id()).id());
      var tiles = new char[TileMap.SIDE * TileMap.SIDE];
      for (int cell = 0; cell < MapStreams.CELLS; cell++) {
        long quad = tables.quad(numbers[cell]);
        int at = cell / 16 * 2 * TileMap.SIDE + cell % 16 * 2;
        for (int corner = 0; corner < Tile32Tables.CORNERS; corner++) {
          tiles[at + corner / 2 * TileMap.SIDE + corner % 2] =
              (char) Tile32Tables.corner(quad, corner);
        }
      }
      return new TileMap(Grid.copyOf(TileMap.SIDE, tiles));
    }

    private int[] numbers(int map) {
      int[] numbers = streams.numbers(map);
      int capacity = tables.capacity().orElse(Tile32Tables.EXPANDED_COUNT);
      for (int tile32 : numbers) {
        if (tile32 >= capacity) {
          throw new UserError(
              "map %s uses tile32 %d, but the tables end at %d"
                  .formatted(Numbers.hex(map, 2), tile32, capacity - 1));
        }
      }
      return numbers;
    }

    private int[][] allNumbers() {
      return IntStream.range(0, TileMap.COUNT).mapToObj(this::numbers).toArray(int[][]::new);
    }

    /// In a layout that we do not know, the tables are only proved to reach the highest number in
    /// use.
    private int count(int[][] numbers) {
      return tables
          .capacity()
          .orElseGet(() ->
              (Stream.of(numbers).flatMapToInt(IntStream::of).max().orElseThrow() / 4 + 1) * 4);
    }

    @Override
    public Ranges claims() {
      return streams.claims().plus(tables.claims(count(allNumbers())));
    }

    @Override
    public void checkPlaces() {
      // No one fault can mislead all six operands of a tile32 table.
      streams.checkPlaces();
    }

    @Override
    public void write(SortedMap<Key<TileMap>, TileMap> changed, RomWriter out) {
      int[][] numbers = allNumbers();
      int count = count(numbers);
      var plan = new Tile32Plan(numbers, tables.quads(count));
      changed.forEach((key, map) -> {
        if (map.tiles().max() > 0xFFF) {
          throw new UserError(key + " holds a tile16 number that does not fit in 12 bits");
        }
        for (int cell = 0; cell < MapStreams.CELLS; cell++) {
          int x = cell % 16 * 2;
          int y = cell / 16 * 2;
          plan.want(
              key.id(),
              cell,
              Tile32Tables.pack(corner -> map.tiles().get(x + corner % 2, y + corner / 2)));
        }
      });
      plan.settle();
      try {
        tables.write(plan.quads(), count, out);
      } catch (UserError e) {
        throw plan.quads().length > count
            ? e.in("the edit needs more than the %d tile32s that there are".formatted(count))
            : e;
      }
      streams.write(plan.numbers(), out);
    }

    @Override
    public List<Finding> check(Key<TileMap> key, TileMap map) {
      int count = Tile16Codec.count(rom);
      if (map.tiles().max() < count) {
        return List.of();
      }
      return map.tiles()
          .cells()
          .filter(tile -> tile >= count)
          .distinct()
          .mapToObj(tile ->
              Finding.fault(
                  key.path(),
                  "it uses tile16 %s, which does not exist".formatted(Numbers.hex(tile, 3))))
          .toList();
    }

    @Override
    public List<Finding> checkAll() {
      // The tile32s answer for nearly every ROM, with no map built.
      int count = Tile16Codec.count(rom);
      return tables.highestTile16(allNumbers()) < count ? List.of() : Decoded.super.checkAll();
    }

    @Override
    public List<Usage> usage() {
      int[][] numbers = allNumbers();
      int used = (int) Stream.of(numbers).flatMapToInt(IntStream::of).distinct().count();
      return List.of(
          streams.usage(), new Usage("tile32 tables", "tile32s", used, count(numbers) - used));
    }
  }
}
