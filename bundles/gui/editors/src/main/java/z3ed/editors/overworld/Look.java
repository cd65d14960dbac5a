package z3ed.editors.overworld;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.Tile16;
import z3ed.overworld.picture.Scenery;
import z3ed.overworld.picture.Tileset;

/// All that decides how the tiles of one area look.
///
/// @param sources what `tileset` was loaded from
record Look(Scenery scenery, List<Record> sources, Tileset tileset, List<Tile16> tile16s) {
  /// That of `map`. It shares the tileset of any `known` one that would load the same, so tilesets
  /// are told apart by identity.
  static Look of(Rom rom, int map, List<Tile16> tile16s, Stream<Look> known) {
    Scenery scenery = Scenery.of(rom, Area.of(rom, map));
    List<Record> sources = scenery.sources(rom);
    Tileset tileset =
        known
            .filter(look -> look.scenery.equals(scenery) && look.sources.equals(sources))
            .findFirst()
            .map(Look::tileset)
            .orElseGet(() -> scenery.load(rom));
    return new Look(scenery, sources, tileset, tile16s);
  }

  /// The ROM's, or `earlier` itself if they are the same, which is then quick to tell.
  static List<Tile16> tile16s(Rom rom, List<Tile16> earlier) {
    var now = new ArrayList<Tile16>();
    rom.keys(Tile16.class).forEach(key -> now.add(rom.get(key)));
    if (now.isEmpty() || !now.equals(earlier)) {
      return now;
    }
    // It takes the ROM's instances, which the next comparison knows for equal at a glance.
    Collections.copy(earlier, now);
    return earlier;
  }

  BufferedImage draw(Grid tiles) {
    return tileset.image(tiles, tile16s);
  }

  /// Whether `tiles` look the same in both.
  boolean agrees(Look other, Grid tiles) {
    return tileset.equals(other.tileset)
        && (tile16s.equals(other.tile16s)
            || (tile16s.size() == other.tile16s.size()
                && tiles
                    .cells()
                    .allMatch(id ->
                        id >= tile16s.size() || tile16s.get(id).equals(other.tile16s.get(id)))));
  }
}
