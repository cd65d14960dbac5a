package z3ed.editors.overworld;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.editors.parts.Named;
import z3ed.overworld.Area;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.overworld.TileMap;
import z3ed.overworld.picture.Tileset;
import z3ed.workbench.api.Job;

/// All tile16s, in the graphics of one map.
///
/// @param typical the middle one of those that the map has
/// @param sheet their picture
/// @param tile8s for each palette, the picture of the tiles that they are made of
record Catalog(
    Look look,
    Named map,
    int typical,
    List<Named> names,
    BufferedImage sheet,
    List<BufferedImage> tile8s) {
  /// As in other editors, where the tiles of a tree or a roof lie together.
  static final int COLUMNS = 8;

  static final int TILE8_COLUMNS = 16;
  static final int PALETTES = 8;

  private static final int TILE8S = 512;

  /// It keeps the pictures of `earlier` if they still hold.
  static Catalog of(Job job, int map, @Nullable Catalog earlier) {
    Rom rom = job.rom();
    List<Tile16> tile16s = Look.tile16s(rom, earlier == null ? List.of() : earlier.look.tile16s());
    Look look =
        Look.of(rom, map, tile16s, earlier == null ? Stream.empty() : Stream.of(earlier.look));
    int[] used = rom.get(TileMap.key(map)).tiles().cells().distinct().sorted().toArray();
    return new Catalog(
        look,
        Named.of(job.caller().names(), "overworld_map", Area.of(rom, map).parent(), 2),
        used[used.length / 2],
        names(job),
        earlier != null && earlier.look.equals(look)
            ? earlier.sheet
            : look.draw(numbered(Math.ceilDiv(tile16s.size(), COLUMNS))),
        earlier != null && earlier.look.tileset().equals(look.tileset())
            ? earlier.tile8s
            : IntStream.range(0, PALETTES)
                .mapToObj(palette -> tile8s(look.tileset(), palette))
                .toList());
  }

  static List<Named> names(Job job) {
    return Named.all(
        job.caller().names(), "tile16", IntStream.range(0, job.rom().keys(Tile16.class).size()), 3);
  }

  private static Grid numbered(int rows) {
    return Grid.of(COLUMNS, rows, (x, y) -> COLUMNS * y + x);
  }

  /// They are drawn four at a time, as tile16s that the ROM does not have.
  private static BufferedImage tile8s(Tileset tileset, int palette) {
    int base = new Tile8(0, palette, false, false, false).word();
    List<Tile16> fours =
        IntStream.range(0, TILE8S / 4)
            .map(i -> base + 2 * TILE8_COLUMNS * (i / COLUMNS) + 2 * (i % COLUMNS))
            .mapToObj(
                word -> new Tile16(word, word + 1, word + TILE8_COLUMNS, word + TILE8_COLUMNS + 1))
            .toList();
    return tileset.image(numbered(fours.size() / COLUMNS), fours);
  }
}
