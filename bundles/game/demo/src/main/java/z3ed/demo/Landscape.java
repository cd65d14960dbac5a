package z3ed.demo;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Text;
import z3ed.api.rom.Grid;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;

/// What stands where in the demo's world, a character for each tile. Map 0 is the village in
/// `village.txt`; the rest grows from a fixed seed.
final class Landscape {
  static final int SIDE = World.COLUMNS * TileMap.SIDE;

  static final char GRASS = '.';
  static final char WATER = '~';
  static final char PATH = '#';
  static final char TREE = 'T';
  static final char HOUSE = 'H';

  /// Under a tree or house, which its top left tile stands for.
  static final char COVERED = '+';

  /// The roads run along these rows and columns, and leave the village where its own paths do.
  private static final List<Integer> ROADS = List.of(16, 80, 144, 208);

  private final char[][] land = new char[SIDE][SIDE];
  private final Random random = new Random(3);

  Landscape() {
    Grid lakes = hills(28);
    Grid woods = hills(18);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        boolean road = ROADS.contains(x & ~1) || ROADS.contains(y & ~1);
        // In blocks of two, so that no stretch of water is thinner than its banks.
        land[y][x] = road ? PATH : lakes.get(x & ~1, y & ~1) < 230 && x + y > 80 ? WATER : GRASS;
      }
    }
    List<String> village = Text.resource(Landscape.class, "village.txt").lines().toList();
    for (int y = 0; y < TileMap.SIDE; y++) {
      village.get(y).getChars(0, TileMap.SIDE, land[y], 0);
    }
    for (int road : ROADS) {
      for (int x = 0; x < SIDE; x += 7) {
        build(x, road - 4, random.nextInt(3) == 0, HOUSE, 5, 4);
      }
    }
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int wood = woods.get(x, y);
        build(x, y, random.nextInt(wood > 620 ? 3 : 300) == 0, TREE, 3, 3);
        build(x, y, wood < 200 && random.nextInt(8) > 0, '"', 1, 1);
        build(x, y, random.nextInt(30) == 0, "**,,,bbo".charAt(random.nextInt(8)), 1, 1);
      }
    }
  }

  /// Smooth random heights from 0 to 1000, with features about `size` tiles across.
  private Grid hills(int size) {
    Grid posts = Grid.of(SIDE / size + 2, SIDE / size + 2, (_, _) -> random.nextInt(1000));
    return Grid.of(
        SIDE,
        SIDE,
        (x, y) -> {
          IntUnaryOperator along =
              row -> blend(posts.get(x / size, row), posts.get(x / size + 1, row), x % size, size);
          return blend(along.applyAsInt(y / size), along.applyAsInt(y / size + 1), y % size, size);
        });
  }

  private static int blend(int from, int to, int step, int steps) {
    return from + (to - from) * step * step * (3 * steps - 2 * step) / (steps * steps * steps);
  }

  /// Builds on open grass outside the village, if `wanted`.
  private void build(int left, int top, boolean wanted, char thing, int width, int height) {
    boolean open =
        wanted
            && Math.max(left, top) >= TileMap.SIDE
            && left + width <= SIDE
            && top + height <= SIDE
            && IntStream.range(0, width * height)
                .allMatch(i -> land[top + i / width][left + i % width] == GRASS);
    if (open) {
      IntStream.range(0, height)
          .forEach(y -> Arrays.fill(land[top + y], left, left + width, COVERED));
      land[top][left] = thing;
    }
  }

  /// Past the edge of the world, the land goes on as it was.
  char at(int x, int y) {
    return land[Math.clamp(y, 0, SIDE - 1)][Math.clamp(x, 0, SIDE - 1)];
  }
}
