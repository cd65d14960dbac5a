package z3ed.overworld.commands;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.overworld.Position;

/// The options that say where something moves to.
final class Destination {
  @Option(
      names = "--to-map",
      paramLabel = "MAP",
      description = "The map that the new position counts from, if not --map.")
  @Nullable String map;

  @Option(
      names = "--to-x",
      required = true,
      paramLabel = "X",
      description = "The new position, in tiles from the left.")
  int x;

  @Option(names = "--to-y", required = true, paramLabel = "Y", description = "And from the top.")
  int y;

  /// Without --to-map it counts from `origin`.
  Position position(Optional<Integer> origin, Call call) {
    return Position.from(
        map != null
            ? Lookup.map(map, call)
            : origin.orElseThrow(() -> UserError.usage("it is on no map now, so give --to-map")),
        x,
        y);
  }

  Position position(Pick.InArea from, Call call) {
    return position(Optional.of(Lookup.map(from.map, call)), call);
  }
}
