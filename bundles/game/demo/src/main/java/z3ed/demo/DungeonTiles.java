package z3ed.demo;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Door;
import z3ed.dungeon.shape.Doorways;
import z3ed.dungeon.shape.Layers;
import z3ed.dungeon.shape.Pen;
import z3ed.dungeon.shape.Shapes;
import z3ed.dungeon.shape.TileData;
import z3ed.graphics.GraphicsSets;
import z3ed.graphics.Sheet;

/// The dungeons' sheets and tile data. Each shape is traced to learn which word lands where, and
/// that word is then given the tile that the shape's [Skin] has there.
final class DungeonTiles {
  /// The overworld has the first eight.
  private static final int FIRST_SHEET = 0x10;

  private static final int MAIN_SETS = 0x006073;
  private static final int INDOOR_SETS = 0x20;
  private static final int ANIMATED_SHEETS = 0x01011E;
  private static final int BLANK_SHEET = 0x5D;

  /// The game loads other tiles over these.
  private static final Range ANIMATED = new Range(0x1B0, 0x1D0);

  /// An offset past the tile data. A trace from here finds the words that may go anywhere, and
  /// those that it finds below have a place that is fixed in the game's code.
  private static final int ANYWHERE = 0x4000;

  /// The tiles by character, and the character and flips of each tile and its mirror images.
  private final Map<Integer, Grid> tiles = new HashMap<>();

  private final Map<Grid, Integer> characters = new HashMap<>();

  private final int[] words = new int[TileData.WORDS.size() / 2];
  private final BitSet used = new BitSet();

  /// By the entry that is to lead to them: the words that may go anywhere, and then their offset.
  private final Map<Integer, List<Integer>> floating = new LinkedHashMap<>();

  private final Map<Integer, Integer> entries = new LinkedHashMap<>();

  DungeonTiles() {
    for (int floor = 0; floor < 16; floor++) {
      int pattern = floor;
      trace(Skins.floor(floor), pen -> Shapes.floor(pen, pattern));
    }
    trace(Props.pushBlock(), pen -> Shapes.block(pen, TileData.PUSH_BLOCK));
    trace(Props.pot(Masonry.IRON), pen -> Shapes.block(pen, TileData.DARK_WORLD_POT));
    trace(Props.torch(false), pen -> Shapes.block(pen, TileData.TORCH));
    trace(Props.torch(true), pen -> Shapes.block(pen, TileData.LIT_TORCH));
    objects();
    doors();
    var offsets = new HashMap<List<Integer>, Integer>();
    floating.forEach((entry, run) -> entries.put(entry, offsets.computeIfAbsent(run, this::place)));
  }

  private void objects() {
    var skins = new Skins();
    for (Range kind :
        List.of(new Range(0, 0xF8), new Range(0x100, 0x140), new Range(0xF80, 0x1000))) {
      for (int id = kind.start(); id < kind.end(); id++) {
        int object = id;
        // Some have no middle at size 0.
        int size = Set.of(0x51, 0x52, 0x5B, 0x5C, 0x85, 0x86).contains(id) ? 1 : 0;
        floating.put(
            TileData.entry(id),
            trace(
                skins.object(id),
                pen -> Shapes.object(pen.at(16, 16).from(ANYWHERE), object, size)));
      }
    }
  }

  private void doors() {
    // The south wall's table is short, so its last entries are the west wall's first.
    List<Door.Wall> walls = List.of(Door.Wall.values());
    for (Door.Wall wall : walls) {
      for (int type = 0; type <= Door.LAST_TYPE; type += 2) {
        Skin skin = Skins.door(type).sides().get(walls.indexOf(wall));
        floating.put(TileData.entry(wall, type), door(skin, 0x00, wall));
      }
    }
    door(Skins.exit(), 0x0E, Door.Wall.SOUTH);
    door(Skins.grandExit(), 0x0A, Door.Wall.SOUTH);
    door(Masonry.CURTAIN, 0x32, Door.Wall.NORTH);
  }

  private List<Integer> door(Skin skin, int type, Door.Wall wall) {
    return trace(skin, pen -> Doorways.draw(pen, new Door(type, wall, 0), _ -> ANYWHERE));
  }

  /// Sets the words that `shape` has at fixed places, and returns the others.
  private List<Integer> trace(Skin skin, Consumer<Pen> shape) {
    var layers = new Layers(offset -> offset / 2 + 1);
    shape.accept(layers.pen());
    Box box = layers.extent().orElse(new Box(0, 0, 0, 0));
    var run = new TreeMap<Integer, Integer>();
    for (int x = 0; x < box.width(); x++) {
      for (int y = 0; y < box.height(); y++) {
        int upper = layers.word(false, box.x() + x, box.y() + y);
        int index = (upper != 0 ? upper : layers.word(true, box.x() + x, box.y() + y)) - 1;
        if (index >= ANYWHERE / 2
            && index < Layers.FLIP_X
            && !run.containsKey(index - ANYWHERE / 2)) {
          run.put(index - ANYWHERE / 2, cut(skin, x, y, box));
        } else if (index >= 0 && index < words.length && !used.get(index)) {
          used.set(index);
          words[index] = cut(skin, x, y, box);
        }
      }
    }
    return IntStream.range(0, run.isEmpty() ? 0 : run.lastKey() + 1)
        .mapToObj(i -> run.getOrDefault(i, 0))
        .toList();
  }

  /// The word for one tile of a skin that fills `box`.
  private int cut(Skin skin, int column, int row, Box box) {
    IntBinaryOperator pixel =
        (x, y) -> skin.pixel(8 * column + x, 8 * row + y, 8 * box.width(), 8 * box.height());
    Grid tile = Grid.of(8, 8, (x, y) -> pixel.applyAsInt(x, y) % 8);
    if (!characters.containsKey(tile)) {
      int character = tiles.size() + (tiles.size() < ANIMATED.start() ? 0 : ANIMATED.size());
      tiles.put(Objects.checkIndex(character, 64 * GraphicsSets.SLOTS), tile);
      for (int flips = 0; flips < 4; flips++) {
        int flipX = flips % 2 * 7;
        int flipY = flips / 2 * 7;
        characters.putIfAbsent(
            Grid.of(8, 8, (x, y) -> tile.get(x ^ flipX, y ^ flipY)),
            character + flips * Layers.FLIP_X);
      }
    }
    return requireNonNull(characters.get(tile)) | ((pixel.applyAsInt(0, 0) / 8) << 10);
  }

  /// In the first gap that is large enough.
  private int place(List<Integer> run) {
    int start = used.nextClearBit(0);
    while (!used.get(start, start + run.size()).isEmpty()) {
      start = used.nextClearBit(used.nextSetBit(start));
    }
    used.set(start, start + run.size());
    for (int i = 0; i < run.size(); i++) {
      words[start + i] = run.get(i);
    }
    return 2 * start;
  }

  void lay(Skeleton skeleton) {
    skeleton.put(TileData.WORDS.start(), Bytes.words(words));
    entries.forEach((entry, offset) -> skeleton.put(entry, Bytes.words(offset)));
    skeleton.put(
        MAIN_SETS,
        Bytes.generate(
            GraphicsSets.SLOTS * INDOOR_SETS, i -> FIRST_SHEET + i % GraphicsSets.SLOTS));
    skeleton.put(ANIMATED_SHEETS, Bytes.generate(INDOOR_SETS, _ -> BLANK_SHEET));
  }

  void writeTo(Transaction tx) {
    for (int slot = 0; slot < GraphicsSets.SLOTS; slot++) {
      var pixels = new char[64 * 64];
      for (int i = 0; i < 64; i++) {
        Grid tile = tiles.get(64 * slot + i);
        for (int at = 0; tile != null && at < 64; at++) {
          pixels[Sheet.WIDTH * (i / 16 * 8 + at / 8) + i % 16 * 8 + at % 8] =
              (char) tile.get(at % 8, at / 8);
        }
      }
      tx.put(Sheet.key(FIRST_SHEET + slot), new Sheet(Grid.copyOf(Sheet.WIDTH, pixels)));
    }
  }
}
