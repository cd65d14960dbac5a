package z3ed.overworld.commands;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Kind;
import z3ed.overworld.picture.Scenery;
import z3ed.palette.PaletteGroup;
import z3ed.sprite.SpriteList;

@Verb("overworld describe-map")
@Command(
    description =
        "Show a map's place and commonest tiles, its area's properties, and what stands there.")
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
  /// `sprites` has a list for each state. Like the lists after it, that covers the whole area.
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
      AreaProperties properties,
      List<List<Row>> sprites,
      List<Row> items,
      List<Row> entrances,
      List<Row> holes,
      List<Row> exits,
      List<Row> transports,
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
                  "set %s: %s".formatted(Numbers.hex(palette, 2), String.join(", ", palettes)));
      for (AreaProperty property : EnumSet.range(AreaProperty.SIGN, AreaProperty.SECOND_LAYER)) {
        if (!properties.get(property).isEmpty()) {
          table.row(Text.capitalised(property.toString()), show(property));
        }
      }
      for (int state = 0; state < sprites.size(); state++) {
        rows(table, "Sprites, state " + state, tally(sprites.get(state)));
      }
      rows(table, "Hidden items", tally(items));
      rows(table, "Entrances", entrances.stream().map(Row::describe).toList());
      rows(table, "Holes", holes.stream().map(Row::describe).toList());
      rows(table, "Exits", exits.stream().map(Row::describe).toList());
      rows(table, "Transports", transports.stream().map(Row::describe).toList());
      table.row("Tiles", distinctTiles + " different; the commonest:");
      commonTiles.forEach(common ->
          table.row(
              "",
              "%4d x %s"
                  .formatted(common.count(), Names.describe(common.tile(), 3, common.name()))));
      return tiles == null ? table.toString() : table + "\n" + Stamp.rows(tiles);
    }

    private String show(AreaProperty property) {
      List<Integer> values = properties.get(property);
      return switch (property) {
        case SIGN -> "message " + hex(values);
        case BACKDROP -> String.valueOf(properties.backdrop());
        case MUSIC ->
            hex(values)
                + (values.size() > 1
                    ? " (opening, Zelda rescued, Master Sword, Agahnim beaten)"
                    : "");
        default -> hex(values) + (values.size() > 1 ? " (by state)" : "");
      };
    }

    private static void rows(Table table, String heading, List<String> lines) {
      for (int i = 0; i < lines.size(); i++) {
        table.row(i == 0 ? heading : "", lines.get(i));
      }
    }

    /// One line, `2 x octorok, cucco`, or none.
    private static List<String> tally(List<Row> rows) {
      var counts = new LinkedHashMap<String, Integer>();
      rows.forEach(
          row -> counts.merge(requireNonNullElse(row.name(), row.what()), 1, Integer::sum));
      var line = new StringJoiner(", ");
      counts.forEach((name, count) -> line.add(count == 1 ? name : count + " x " + name));
      return rows.isEmpty() ? List.of() : List.of(line.toString());
    }

    private static String hex(List<Integer> ids) {
      return ids.stream().map(id -> Numbers.hex(id, 2)).collect(joining(" "));
    }
  }

  @Override
  public Description run(Rom rom, Call call) {
    int id = Lookup.map(map, call);
    Grid tiles = rom.get(TileMap.key(id)).tiles();
    Area area = Area.of(rom, id);
    var census = new Census(rom);
    BiFunction<Kind, Integer, List<Row>> rows =
        (kind, state) ->
            Row.of(census.readable(List.of(area), kind, state, call::warn), call.names());
    Scenery scenery = Scenery.of(rom, area);
    var counts = new HashMap<Integer, Integer>();
    tiles.cells().forEach(tile -> counts.merge(tile, 1, Integer::sum));
    List<Common> commonest =
        counts.entrySet().stream()
            .sorted(
                Map.Entry.<Integer, Integer>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry::getKey))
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
        scenery.graphics(),
        scenery.sheets(),
        scenery.palette(),
        scenery.palettes().stream().map(key -> PaletteGroup.of(key) + " " + key.id()).toList(),
        rom.get(AreaProperties.key(area.parent())),
        IntStream.range(0, SpriteList.STATES)
            .mapToObj(state -> rows.apply(Kind.SPRITE, state))
            .toList(),
        rows.apply(Kind.ITEM, 0),
        rows.apply(Kind.ENTRANCE, 0),
        rows.apply(Kind.HOLE, 0),
        rows.apply(Kind.EXIT, 0),
        rows.apply(Kind.TRANSPORT, 0),
        counts.size(),
        commonest,
        withTiles ? tiles : null);
  }
}
