package z3ed.overworld.commands;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("overworld fill")
@Command(description = "Fill a rectangle with one tile.")
public final class Fill implements Edit {
  @Mixin Place place;

  @Option(names = "--width", paramLabel = "W", description = "In tiles.")
  @Nullable Integer width;

  @Option(names = "--height", paramLabel = "H", description = "In tiles.")
  @Nullable Integer height;

  @Option(names = "--to-x", paramLabel = "X", description = "In place of --width: the last column.")
  @Nullable Integer toX;

  @Option(names = "--to-y", paramLabel = "Y", description = "In place of --height: the last row.")
  @Nullable Integer toY;

  @Option(
      names = {"--tile", "--tile-id"},
      required = true,
      paramLabel = "TILE",
      description = "A tile16's number or name.")
  String tile;

  @Override
  public void run(Transaction tx, Call call) {
    int id = Lookup.tile(tile, tx, call);
    // Corners may be given in either order.
    int columns = extent("--width", width, "--to-x", toX, place.x);
    int rows = extent("--height", height, "--to-y", toY, place.y);
    place.x = Math.min(place.x, requireNonNullElse(toX, place.x));
    place.y = Math.min(place.y, requireNonNullElse(toY, place.y));
    place.rectangle(call, columns, rows).paint(tx, (_, _) -> id);
  }

  private static int extent(
      String sizeName, @Nullable Integer size, String lastName, @Nullable Integer last, int first) {
    if (size != null && last == null) {
      return size;
    } else if (size == null && last != null) {
      return Math.abs(last - first) + 1;
    }
    throw UserError.usage("give one of %s and %s".formatted(sizeName, lastName));
  }
}
