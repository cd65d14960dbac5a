package z3ed.overworld.commands;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Rom;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// The options that pick one feature. All that are given must fit it.
abstract sealed class Pick {
  @Option(names = "--index", paramLabel = "N", description = "Which one, by its index in the list.")
  @Nullable Integer index;

  @Option(
      names = "--x",
      paramLabel = "X",
      description = "Or by where it is: tiles from the left of --map.")
  @Nullable Integer x;

  @Option(names = "--y", paramLabel = "Y", description = "Tiles from its top.")
  @Nullable Integer y;

  /// For the things that each area has a list of.
  static final class InArea extends Pick {
    @Option(
        names = "--map",
        required = true,
        paramLabel = "MAP",
        description = "A map of its area.")
    String map;
  }

  /// For the things that the game has one table of.
  static final class InTable extends Pick {
    @Option(
        names = "--map",
        paramLabel = "MAP",
        description = "The map that positions count from. The default is the one that it is on.")
    @Nullable String map;

    Feature one(Kind kind, Rom rom, Call call) {
      if (map == null && (x != null || y != null)) {
        throw UserError.usage("--x and --y need a --map to count from");
      }
      return one(
          kind, new Census(rom).table(kind), map == null ? 0 : Lookup.map(map, call), null, call);
    }

    /// Where `feature` goes.
    Position destination(Destination to, Feature feature, Call call) {
      return to.position(
          map != null ? Optional.of(Lookup.map(map, call)) : feature.position().map(Position::map),
          call);
    }
  }

  Optional<Position> position(int origin) {
    if ((x == null) != (y == null)) {
      throw UserError.usage("give both --x and --y");
    }
    return x == null || y == null ? Optional.empty() : Optional.of(Position.from(origin, x, y));
  }

  /// Throws a usage error that lists the choices unless exactly one fits.
  Feature one(Kind kind, List<Feature> all, int origin, @Nullable String name, Call call) {
    Optional<Position> at = position(origin);
    Integer id = name == null ? null : Integer.valueOf(call.names().id(kind.nameType(), name));
    if (index == null && at.isEmpty() && id == null) {
      throw UserError.usage("say which %s: give --index, or --x and --y".formatted(kind));
    }
    List<Feature> fitting =
        all.stream()
            .filter(feature -> index == null || feature.index() == index)
            .filter(feature -> at.isEmpty() || feature.position().equals(at))
            .filter(feature -> id == null || id.equals(feature.id()))
            .toList();
    if (fitting.size() == 1) {
      return fitting.getFirst();
    }
    String wanted =
        kind
            + (id == null ? "" : " " + call.names().describe(kind.nameType(), id, 2))
            + (index == null ? "" : " with index " + index)
            + at.map(tile -> " on " + tile.describe()).orElse("");
    if (fitting.isEmpty()) {
      throw UserError.usage("there is no " + wanted)
          .hint("`z3ed overworld list-%ss` lists them".formatted(kind));
    }
    var error = UserError.usage("there is more than one " + wanted);
    fitting.forEach(feature -> error.hint("--index " + Row.of(feature, call.names()).describe()));
    throw error;
  }
}
