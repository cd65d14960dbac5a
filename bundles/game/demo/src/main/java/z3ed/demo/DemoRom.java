package z3ed.demo;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;
import z3ed.sprite.SpriteStats;

/// Fills the skeleton through the same codecs and transaction as any edit.
final class DemoRom {
  private static final int GRASS = 0x034;

  private final Tileset tileset = new Tileset();
  private final Landscape land = new Landscape();
  private final Map<Character, Grid> things = new HashMap<>();
  private final Map<String, Integer> terrain = new HashMap<>();

  /// The tiles that the default names do not cover, by name.
  final SortedMap<String, Integer> labels = new TreeMap<>();

  DemoRom() {
    // What the game has too keeps the game's number, and so its default name.
    single('.', tileset.add(GRASS, new Canvas(1, 1, 2)));
    single('b', tileset.add(0x036, Art.bush()));
    single('s', tileset.add(0x101, Art.sign()));
    single('"', tileset.add(0x37E, Art.tallGrass()));
    labels.put("rock", single('o', tileset.add(0x20F, Art.rock())));
    labels.put("water", tileset.add(0x2CD, Art.water((_, _) -> true)));
    labels.put("path", tileset.add(Art.path((_, _) -> true)).get(0, 0));
    labels.put("flower", single('*', tileset.add(Art.flowers()).get(0, 0)));
    labels.put("fence", single('=', tileset.add(Art.fence()).get(0, 0)));
    labels.put("tuft", single(',', tileset.add(Art.grass()).get(0, 0)));
    Grid tree = tileset.add(Art.tree());
    for (int i = 0; i < 9; i++) {
      String part =
          List.of("top", "middle", "foot").get(i / 3) + List.of(" left", "", " right").get(i % 3);
      labels.put("tree, " + part, tree.get(i % 3, i / 3));
    }
    things.put(Landscape.TREE, tree);
    things.put(Landscape.HOUSE, tileset.add(Art.house()));
  }

  private int single(char symbol, int tile) {
    things.put(symbol, Grid.of(1, 1, (_, _) -> tile));
    return tile;
  }

  void writeTo(Transaction tx) {
    int[][] world = world();
    for (int map = 0; map < TileMap.COUNT; map++) {
      int left = World.column(map) * TileMap.SIDE;
      int top = World.row(map) * TileMap.SIDE;
      boolean special = World.of(map) == World.SPECIAL;
      tx.put(
          TileMap.key(map),
          new TileMap(
              Grid.of(
                  TileMap.SIDE,
                  TileMap.SIDE,
                  (x, y) -> special ? GRASS : world[top + y][left + x])));
    }
    tileset.writeTo(tx);
    palettes(tx);
    sprites(tx);
    OverworldTables.writeTo(tx);
    Dungeon.writeTo(tx);
    Dialogue.writeTo(tx);
  }

  private int[][] world() {
    var world = new int[Landscape.SIDE][Landscape.SIDE];
    for (int y = 0; y < Landscape.SIDE; y++) {
      for (int x = 0; x < Landscape.SIDE; x++) {
        char symbol = land.at(x, y);
        Grid thing = things.get(symbol);
        if (symbol == Landscape.WATER || symbol == Landscape.PATH) {
          world[y][x] = terrain(symbol, x, y);
        }
        for (int i = 0; thing != null && i < thing.width() * thing.height(); i++) {
          world[y + i / thing.width()][x + i % thing.width()] =
              thing.get(i % thing.width(), i / thing.width());
        }
      }
    }
    return world;
  }

  /// The tile whose edges suit its neighbours.
  private int terrain(char symbol, int x, int y) {
    Art.Neighbours same = (right, down) -> land.at(x + right, y + down) == symbol;
    String shape =
        symbol
            + IntStream.range(0, 9)
                .mapToObj(i -> same.at(i % 3 - 1, i / 3 - 1) ? "1" : "0")
                .collect(joining());
    return terrain.computeIfAbsent(
        shape,
        _ -> tileset.add(symbol == Landscape.WATER ? Art.water(same) : Art.path(same)).get(0, 0));
  }

  private static void palettes(Transaction tx) {
    List<SnesColor> day = Art.COLORS.stream().map(SnesColor::ofRgb).toList();
    for (Key<Palette> key : tx.keys(Palette.class)) {
      PaletteGroup group = PaletteGroup.of(key);
      UnaryOperator<SnesColor> light = key.id() % 2 == 0 ? color -> color : DemoRom::dusk;
      tx.put(
          key,
          tx.get(key)
              .map((i, _) ->
                  switch (group) {
                    case OW_MAIN -> light.apply(day.get(i));
                    case GRASS -> light.apply(SnesColor.ofRgb(Art.GRASS_COLOR));
                    case GLOBAL_SPRITES ->
                        ramp(List.of("gold", "silver", "red", "blue").get(i / 15), i % 15, 15);
                    default ->
                        ramp(
                            List.of("green", "blue", "red", "pink", "orange", "teal")
                                .get((key.id() + i / group.columns()) % 6),
                            i % group.columns(),
                            group.columns());
                  }));
    }
  }

  /// The Dark World has the same land in another light.
  private static SnesColor dusk(SnesColor color) {
    int red = color.rgb() >> 16;
    int green = (color.rgb() >> 8) & 0xFF;
    int blue = color.rgb() & 0xFF;
    return SnesColor.ofRgb(
        (((red + green) * 7 / 16) << 16) | ((green * 5 / 8) << 8) | ((blue * 2 + green) / 4));
  }

  private static SnesColor ramp(String tint, int step, int steps) {
    int gray = 255 * (step + 1) / (steps + 1);
    return SnesColor.ofRgb(gray * 0x010101).tinted(SnesColor.parse(tint));
  }

  /// Made-up values, but the soldiers wear the colours that their names say.
  private static void sprites(Transaction tx) {
    List<Integer> soldiers = List.of(4, 5, 3, 4, 3, 4, 5, 3, 3, 3, 5);
    for (int id = 0; id < SpriteStats.COUNT; id++) {
      int palette = id >= 0x41 && id <= 0x4B ? soldiers.get(id - 0x41) : 1 + id % 6;
      tx.put(SpriteStats.key(id), new SpriteStats(2 + 2 * (id % 5), id % 3, palette, 0, 0));
    }
  }
}
