package z3ed.overworld.commands;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.codec.Area;
import z3ed.overworld.picture.Scenery;
import z3ed.palette.PaletteGroup;

@Verb("overworld describe-map")
@Command(description = "Show a map's place, area, graphics, palettes and commonest tiles.")
public final class DescribeMap implements Query<DescribeMap.Description> {
  private static final int COMMONEST = 8;

  @Option(
      names = "--map",
      required = true,
      paramLabel = "MAP",
      description = "The map's number or name.")
  String map;

  @Option(names = "--tiles", description = "Also list every tile, row by row.")
  boolean withTiles;

  public record Common(int tile, @Nullable String name, int count) {}

  /// A map. `graphics` and `palette` are its area's sets, which load `sheets` and `palettes`.
  public record Description(
      int map,
      @Nullable String name,
      World world,
      int column,
      int row,
      int parent,
      boolean large,
      List<Integer> areaMaps,
      int graphics,
      List<Integer> sheets,
      int palette,
      List<String> palettes,
      int distinctTiles,
      List<Common> commonTiles,
      @Nullable Grid tiles)
      implements Report {
    @Override
    public String text() {
      var table =
          new Table()
              .row("Map", Names.describe(map, 2, name))
              .row(
                  "Place",
                  "%s world, column %d, row %d"
                      .formatted(world.name().toLowerCase(Locale.ROOT), column, row))
              .row(
                  "Area",
                  Numbers.hex(parent, 2)
                      + (areaMaps.size() > 1
                          ? ", of the maps " + hex(areaMaps)
                          : ", this map alone"))
              .row("Graphics", "set %s: sheets %s".formatted(Numbers.hex(graphics, 2), hex(sheets)))
              .row(
                  "Palettes",
                  "set %s: %s".formatted(Numbers.hex(palette, 2), String.join(", ", palettes)))
              .row("Tiles", distinctTiles + " different; the commonest:");
      commonTiles.forEach(common ->
          table.row(
              "",
              "%4d x %s"
                  .formatted(common.count(), Names.describe(common.tile(), 3, common.name()))));
      return tiles == null ? table.toString() : table + "\n" + Stamp.rows(tiles);
    }

    private static String hex(List<Integer> ids) {
      return ids.stream().map(id -> Numbers.hex(id, 2)).collect(joining(" "));
    }
  }

  @Override
  public Description run(Rom rom, Call call) {
    int id = Lookup.map(map, call);
    Grid tiles = rom.get(TileMap.key(id)).tiles();
    Area area = Area.of(rom.bytes(), id);
    Scenery scenery = Scenery.of(rom, area);
    var counts = new TreeMap<Integer, Integer>();
    tiles.cells().forEach(tile -> counts.merge(tile, 1, Integer::sum));
    List<Common> commonest =
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(COMMONEST)
            .map(e ->
                new Common(
                    e.getKey(), call.names().of("tile16", e.getKey()).orElse(null), e.getValue()))
            .toList();
    return new Description(
        id,
        call.names().of("overworld_map", id).orElse(null),
        World.of(id),
        World.column(id),
        World.row(id),
        area.parent(),
        area.maps().size() == 4,
        area.maps(),
        area.graphics(),
        scenery.sheets(),
        area.palette(),
        scenery.palettes().stream().map(key -> PaletteGroup.of(key) + " " + key.id()).toList(),
        counts.size(),
        commonest,
        withTiles ? tiles : null);
  }
}
