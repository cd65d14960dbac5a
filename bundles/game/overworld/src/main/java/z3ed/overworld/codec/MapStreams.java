package z3ed.overworld.codec;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.graphics.Compression;
import z3ed.overworld.TileMap;
import z3ed.rom.layout.HyruleMagic;
import z3ed.rom.layout.Places;

/// Each map's 16 x 16 tile32 numbers, stored as two compressed streams: high bytes, and low bytes.
final class MapStreams {
  static final int CELLS = 256;

  private static final int WORTH_THREADS = 16;
  private static final int HOME = 0x01794D;
  private static final int TABLE = 3 * TileMap.COUNT;

  /// The operands that lead to the tables of high and of low pointers.
  private static final List<Integer> OPERANDS = List.of(0x01759E, 0x0175C9);

  private static final Pool POOL =
      new Pool(
          "overworld maps",
          Ranges.of(new Range(0x058000, 0x05FE70), new Range(0x060000, 0x064120)),
          // The game could read across a bank, but the clean maps never make it, nor try other
          // editors.
          Pool.Reach.ONE_BANK,
          stream -> Compression.MAPS.encode(Compression.MAPS.decode(stream, 0, CELLS).data()));

  private final RomBytes rom;
  private final List<Integer> tables;

  /// By twice the map, and one more for the low bytes.
  private final Compression.@Nullable Stream[] streams = new Compression.Stream[2 * TileMap.COUNT];

  MapStreams(RomBytes rom) {
    this.rom = rom;
    tables = OPERANDS.stream().map(rom::follow).toList();
  }

  private int pointer(int index) {
    return tables.get(index % 2) + 3 * (index / 2);
  }

  private Compression.Stream stream(int index) {
    Compression.Stream stream = streams[index];
    if (stream == null) {
      try {
        stream = Compression.MAPS.decode(rom, rom.follow(pointer(index)), CELLS);
      } catch (UserError e) {
        throw e.in("map " + Numbers.hex(index / 2, 2));
      }
      streams[index] = stream;
    }
    return stream;
  }

  /// Row by row.
  int[] numbers(int map) {
    Bytes high = stream(2 * map).data();
    Bytes low = stream(2 * map + 1).data();
    var numbers = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      numbers[cell] = (high.u8(cell) << 8) | low.u8(cell);
    }
    return numbers;
  }

  private Ranges stored() {
    return Ranges.of(
        IntStream.range(0, streams.length).mapToObj(index -> stream(index).stored()).toList());
  }

  Ranges claims() {
    return stored()
        .plus(Ranges.of(tables.stream().map(table -> Range.sized(table, TABLE)).toList()));
  }

  void checkPlaces() {
    for (int half = 0; half < 2; half++) {
      Places.checkPointers(
          rom, POOL.name(), Range.sized(tables.get(half), TABLE), HOME + half * TABLE);
    }
    Places.checkBlocks(POOL.name(), stored(), POOL.regions().plus(HyruleMagic.heap(rom)));
  }

  Usage usage() {
    return POOL.usage(rom, stored());
  }

  /// Stores every map's numbers. A stream that holds the right bytes already is left alone.
  void write(int[][] numbers, RomWriter out) {
    var changed = new TreeMap<Integer, Bytes>();
    for (int index = 0; index < streams.length; index++) {
      var half = new byte[CELLS];
      for (int cell = 0; cell < CELLS; cell++) {
        half[cell] = (byte) (numbers[index / 2][cell] >> (index % 2 == 0 ? 8 : 0));
      }
      Bytes data = Bytes.copyOf(half);
      if (!data.equals(stream(index).data())) {
        changed.put(index, data);
      }
    }
    IntStream indexes = IntStream.range(0, streams.length);
    List<Pool.Block> blocks =
        (changed.size() > WORTH_THREADS ? indexes.parallel() : indexes)
            .mapToObj(index ->
                new Pool.Block(
                    stream(index).stored(),
                    changed.containsKey(index)
                        ? Compression.MAPS.encode(changed.get(index))
                        : null))
            .toList();
    List<Integer> offsets = out.store(POOL, blocks);
    for (int index = 0; index < streams.length; index++) {
      if (offsets.get(index) != blocks.get(index).at().start()) {
        out.write(pointer(index), SnesAddress.of(offsets.get(index)).bytes());
      }
    }
  }
}
