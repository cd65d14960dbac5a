package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;

/// The options that say where something moves to.
final class To {
  @Option(names = "--to-x", paramLabel = "X", description = "Its new x. Default: the same.")
  @Nullable Integer x;

  @Option(names = "--to-y", paramLabel = "Y", description = "Its new y. Default: the same.")
  @Nullable Integer y;

  @Option(
      names = {"--to-layer", "--layer"},
      paramLabel = "LAYER",
      description = "Its new layer: " + Layer.CHOICES)
  @Nullable String layer;

  /// Throws a usage error if no option is given.
  void require() {
    if (x == null && y == null && layer == null) {
      throw UserError.usage("say where to, with --to-x, --to-y or --to-layer");
    }
  }

  int x(int now) {
    return requireNonNullElse(x, now);
  }

  int y(int now) {
    return requireNonNullElse(y, now);
  }

  boolean lower(boolean now) {
    return layer == null ? now : Layer.parse(layer).isLower();
  }
}
