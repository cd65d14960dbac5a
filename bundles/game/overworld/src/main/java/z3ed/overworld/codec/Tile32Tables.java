package z3ed.overworld.codec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.rom.layout.Operand;

/// The four tables, one for each corner, that give a tile32's tile16s. Each packs four numbers of
/// 12 bits in six bytes. Here a tile32's four corners travel as one `long`, a *quad*.
final class Tile32Tables {
  static final int CORNERS = 4;
  static final int CLEAN_COUNT = 8864;
  static final int EXPANDED_COUNT = 2 * CLEAN_COUNT;

  private static final String NAME = "tile32s";
  private static final List<String> NAMES =
      List.of("top left", "top right", "bottom left", "bottom right");
  private static final List<Integer> CLEAN = List.of(0x018000, 0x01B400, 0x020000, 0x023400);
  private static final List<Integer> ZSCREAM = List.of(0x018000, 0x020000, 0x1F0000, 0x1F8000);

  /// Each table has six operands, for its address plus 0 to 5. The next table's follow 0x40 later.
  private static final List<Integer> OPERANDS =
      List.of(0x0176AC, 0x0176B3, 0x0176BA, 0x0176C1, 0x0176C8, 0x0176DA);

  private final RomBytes rom;
  private final int[] tables = new int[CORNERS];
  private final OptionalInt capacity;

  /// The quads read so far. One that is truly zero is just read again.
  private final long[] known = new long[EXPANDED_COUNT];

  Tile32Tables(RomBytes rom) {
    this.rom = rom;
    Arrays.setAll(tables, corner -> operand(corner, 0).target(rom, NAME));
    for (int corner = 0; corner < CORNERS; corner++) {
      for (int plus = 0; plus < OPERANDS.size(); plus++) {
        // We rewrite these, so they must be what we take them for, and not a patch's code.
        Operand operand = operand(corner, plus);
        if (operand.target(rom, NAME) != tables[corner] + plus) {
          throw operand.changed(NAME);
        }
      }
    }
    capacity = findCapacity();
  }

  private static Operand operand(int corner, int plus) {
    return Operand.address(OPERANDS.get(plus) + 0x40 * corner, plus);
  }

  private static int bytesFor(int count) {
    return count / 4 * 6;
  }

  /// How many tile32s the tables hold. That is stored nowhere, so it is known only for the clean
  /// layout, ZScream's and ours.
  OptionalInt capacity() {
    return capacity;
  }

  private OptionalInt findCapacity() {
    if (IntStream.range(0, CORNERS).allMatch(corner -> tables[corner] == CLEAN.get(corner))) {
      return OptionalInt.of(CLEAN_COUNT);
    }
    boolean expanded =
        IntStream.range(0, CORNERS)
            .allMatch(c ->
                tables[c] == ZSCREAM.get(c)
                    || Rats.isOurs(rom, Range.sized(tables[c], bytesFor(EXPANDED_COUNT))));
    return expanded ? OptionalInt.of(EXPANDED_COUNT) : OptionalInt.empty();
  }

  long quad(int tile32) {
    if (known[tile32] == 0) {
      long quad = 0;
      int k = tile32 % 4;
      for (int corner = 0; corner < CORNERS; corner++) {
        int group = tables[corner] + tile32 / 4 * 6;
        long tile16 =
            rom.u8(group + k) | (((rom.u8(group + 4 + k / 2) >> nibbleShift(k)) & 0xF) << 8);
        quad |= tile16 << (12 * corner);
      }
      known[tile32] = quad;
    }
    return known[tile32];
  }

  private static int nibbleShift(int k) {
    return k % 2 == 0 ? 4 : 0;
  }

  static long pack(IntUnaryOperator tile16AtCorner) {
    long quad = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
      quad |= (long) tile16AtCorner.applyAsInt(corner) << (12 * corner);
    }
    return quad;
  }

  static int corner(long quad, int corner) {
    return (int) (quad >> (12 * corner)) & 0xFFF;
  }

  int highestTile16(int[][] numbers) {
    var seen = new boolean[EXPANDED_COUNT];
    int highest = 0;
    for (int[] map : numbers) {
      for (int tile32 : map) {
        for (int corner = 0; corner < CORNERS && !seen[tile32]; corner++) {
          highest = Math.max(highest, corner(quad(tile32), corner));
        }
        seen[tile32] = true;
      }
    }
    return highest;
  }

  long[] quads(int count) {
    var quads = new long[count];
    Arrays.setAll(quads, this::quad);
    return quads;
  }

  Ranges claims(int count) {
    var claims = new ArrayList<Range>();
    for (int corner = 0; corner < CORNERS; corner++) {
      var table = Range.sized(tables[corner], bytesFor(count));
      if (table.end() > rom.size()) {
        throw new UserError(
            "the %s tile32 table runs past the end of the file".formatted(NAMES.get(corner)));
      }
      claims.add(table);
      for (int plus = 0; plus < OPERANDS.size(); plus++) {
        claims.add(operand(corner, plus).range());
      }
    }
    return Ranges.of(claims);
  }

  /// Stores `quads`. If there are more than the `oldCount`, the tables move to ZScream's places.
  void write(long[] quads, int oldCount, RomWriter out) {
    boolean moving = quads.length > oldCount;
    for (int corner = 0; corner < CORNERS && moving; corner++) {
      // The new places overlap the old, so all are given up first.
      out.release(Range.sized(tables[corner], bytesFor(oldCount)));
    }
    for (int corner = 0; corner < CORNERS; corner++) {
      Bytes table = packed(quads, corner);
      if (!moving) {
        out.write(tables[corner], table);
        continue;
      }
      int place = out.move(NAMES.get(corner) + " tile32 table", table, ZSCREAM.get(corner));
      for (int plus = 0; plus < OPERANDS.size() && place != tables[corner]; plus++) {
        operand(corner, plus).point(place, out);
      }
    }
  }

  private static Bytes packed(long[] quads, int corner) {
    var table = new byte[bytesFor(quads.length)];
    for (int tile32 = 0; tile32 < quads.length; tile32++) {
      int tile16 = corner(quads[tile32], corner);
      int group = tile32 / 4 * 6;
      int k = tile32 % 4;
      table[group + k] = (byte) tile16;
      table[group + 4 + k / 2] |= (byte) ((tile16 >> 8) << nibbleShift(k));
    }
    return Bytes.copyOf(table);
  }
}
