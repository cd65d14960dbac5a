package z3ed.overworld.codec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import z3ed.api.UserError;

/// Finds a tile32 for each changed cell, disturbing the fewest streams. In order: one that has the
/// right corners already; the cell's own, if no other cell uses it; one that no map uses; one freed
/// by uniting two that are equal; and a new one in tables of twice the size.
final class Tile32Plan {
  /// An entry not in use. Not zeros, which other tools' searches would take for free space.
  private static final long UNUSED = (1L << 48) - 1;

  private record Cell(int map, int index) {}

  private final int[][] numbers;
  private final Map<Long, List<Cell>> wanted = new LinkedHashMap<>();
  private long[] quads;
  private int[] uses;

  /// Takes over both arrays: every map's numbers, and every tile32's quad.
  Tile32Plan(int[][] numbers, long[] quads) {
    this.numbers = numbers;
    this.quads = quads;
    uses = new int[quads.length];
    // A shared stream counts once for each map, so that editing one never shows in the other.
    for (int[] map : numbers) {
      for (int tile32 : map) {
        uses[tile32]++;
      }
    }
  }

  void want(int map, int cell, long quad) {
    if (quads[numbers[map][cell]] != quad) {
      uses[numbers[map][cell]]--;
      wanted.computeIfAbsent(quad, _ -> new ArrayList<>()).add(new Cell(map, cell));
    }
  }

  /// Settles all that was wanted. Throws [UserError] if even the larger tables are too small.
  void settle() {
    for (int tile32 = 0; tile32 < quads.length; tile32++) {
      if (wanted.containsKey(quads[tile32])) {
        assign(quads[tile32], tile32);
      }
    }
    for (long quad : List.copyOf(wanted.keySet())) {
      cells(quad).stream()
          .mapToInt(cell -> numbers[cell.map()][cell.index()])
          .filter(own -> uses[own] == 0)
          .findFirst()
          .ifPresent(own -> assign(quad, own));
    }
    if (unused() < wanted.size()) {
      makeRoom();
    }
    int next = 0;
    for (long quad : List.copyOf(wanted.keySet())) {
      while (uses[next] > 0) {
        next++;
      }
      assign(quad, next);
    }
  }

  private List<Cell> cells(long quad) {
    return requireNonNull(wanted.get(quad));
  }

  private void assign(long quad, int tile32) {
    quads[tile32] = quad;
    for (Cell cell : cells(quad)) {
      numbers[cell.map()][cell.index()] = tile32;
      uses[tile32]++;
    }
    wanted.remove(quad);
  }

  private int unused() {
    return (int) Arrays.stream(uses).filter(count -> count == 0).count();
  }

  private void makeRoom() {
    var firsts = new HashMap<Long, Integer>();
    var twins = new LinkedHashMap<Integer, Integer>();
    for (int tile32 = 0; tile32 < quads.length; tile32++) {
      Integer first = uses[tile32] == 0 ? null : firsts.putIfAbsent(quads[tile32], tile32);
      if (first != null) {
        twins.put(tile32, first);
      }
    }
    int count = quads.length;
    if (unused() + twins.size() < wanted.size() && count < Tile32Tables.EXPANDED_COUNT) {
      quads = Arrays.copyOf(quads, Tile32Tables.EXPANDED_COUNT);
      uses = Arrays.copyOf(uses, quads.length);
      Arrays.fill(quads, count, quads.length, UNUSED);
    }
    int free = unused();
    if (free + twins.size() < wanted.size()) {
      throw new UserError(
              "no room in the tile32 tables: %d more needed (%d bytes), %d free (%d bytes)"
                  .formatted(
                      wanted.size(),
                      6 * wanted.size(),
                      free + twins.size(),
                      6 * (free + twins.size())))
          .hint(
              "nothing was written; each different block of 2 x 2 tiles takes one, so repeat some");
    }
    unite(twins.entrySet().stream().limit(Math.max(0, wanted.size() - free)).toList());
  }

  private void unite(List<Map.Entry<Integer, Integer>> twins) {
    int[] target = IntStream.range(0, quads.length).toArray();
    for (Map.Entry<Integer, Integer> twin : twins) {
      target[twin.getKey()] = twin.getValue();
      uses[twin.getValue()] += uses[twin.getKey()];
      uses[twin.getKey()] = 0;
    }
    for (int[] map : numbers) {
      Arrays.setAll(map, cell -> target[map[cell]]);
    }
  }

  int[][] numbers() {
    return numbers;
  }

  long[] quads() {
    return quads;
  }
}
