package z3ed.overworld.commands;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.overworld.Position;
import z3ed.overworld.TileMap;

@Verb("overworld find-tile")
@Command(description = "List the places where a tile is.")
public final class FindTile implements Query<FindTile.Found> {
  @Option(
      names = {"--tile", "--tile-id"},
      required = true,
      paramLabel = "TILE",
      description = "A tile16's number or name.")
  String tile;

  @Mixin Scope scope;

  public record Found(int tile, int count, List<Position> matches) implements Report {
    @Override
    public String text() {
      var lines = new StringJoiner("\n");
      matches.stream()
          .collect(
              Collectors.groupingBy(
                  Position::map,
                  TreeMap::new,
                  Collectors.mapping(at -> "(" + at.x() + ", " + at.y() + ")", joining(" "))))
          .forEach((map, places) -> lines.add("map " + Numbers.hex(map, 2) + ": " + places));
      return lines
          .add("Tile %s is in %s.".formatted(Numbers.hex(tile, 3), Numbers.count(count, "place")))
          .toString();
    }
  }

  @Override
  public Found run(Rom rom, Call call) {
    int wanted = Lookup.anyTile(tile, call);
    var matches = new ArrayList<Position>();
    for (int map : scope.maps(call)) {
      rom.get(TileMap.key(map))
          .tiles()
          .find(wanted, (x, y) -> matches.add(new Position(map, x, y)));
    }
    return new Found(wanted, matches.size(), matches);
  }
}
