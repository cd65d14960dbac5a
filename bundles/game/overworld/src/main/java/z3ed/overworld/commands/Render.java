package z3ed.overworld.commands;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.World;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Kind;
import z3ed.overworld.picture.MapPainter;
import z3ed.overworld.picture.Marks;

@Verb("overworld render")
@Command(
    description =
        "Draw a map, an area or a whole world, as stored: without events or the second layer.")
public final class Render implements Query<Written> {
  @Option(names = "--map", paramLabel = "MAP", description = "One map.")
  @Nullable String map;

  @Option(
      names = "--area",
      paramLabel = "MAP",
      description = "The whole area that this map belongs to.")
  @Nullable String area;

  @Option(names = "--world", paramLabel = "WORLD", description = "light, dark or special.")
  @Nullable World world;

  @Option(
      names = "--overlay",
      description =
          "Add a grid in tiles, and mark by index the sprites (S), items (I), entrances (E), holes (H), exits (X) and transports (T).")
  boolean overlay;

  @Mixin State state;

  @Option(
      names = "--scale",
      paramLabel = "N",
      description = "Enlarge each pixel, up to 8192 x 8192 in all.")
  int scale = 1;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The PNG to write.")
  OutputFile output;

  @Override
  public Written run(Rom rom, Call call) {
    if (Stream.of(map, area, world).filter(Objects::nonNull).count() != 1) {
      throw UserError.usage("give one of --map, --area and --world");
    }
    List<Integer> maps;
    int columns;
    if (world != null) {
      maps = world.maps();
      columns = World.COLUMNS;
    } else if (area != null) {

      Area whole = Area.of(rom, Lookup.map(area, call));
      maps = whole.maps();
      columns = whole.columns();
    } else {
      maps = List.of(Lookup.map(requireNonNull(map), call));
      columns = 1;
    }
    Numbers.within(
        "--scale",
        scale,
        1,
        Picture.LIMIT / (MapPainter.MAP * Math.max(columns, maps.size() / columns)));
    Picture picture = MapPainter.paint(rom, maps, columns);
    if (overlay) {
      var census = new Census(rom);
      List<Area> areas = Area.of(rom, maps);
      int shown = state.get();
      Marks.draw(
          picture,
          maps,
          Stream.of(Kind.values())
              .flatMap(kind -> census.readable(areas, kind, shown, call::warn).stream())
              .toList());
    }
    return Written.file(output.png(), picture.scaled(scale).png());
  }
}
