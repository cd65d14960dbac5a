package z3ed.overworld.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.overworld.codec.TileTypes;

@Verb("overworld set-tile16")
@Command(description = "Redefine a tile16. It changes on every map that has it.")
public final class SetTile16 implements Edit {
  @Option(
      names = {"--tile", "--tile-id"},
      required = true,
      paramLabel = "TILE",
      description = "A tile16's number or name.")
  String tile;

  @Option(names = "--like", paramLabel = "TILE", description = "Start from a copy of this tile16.")
  @Nullable String like;

  @Option(
      names = "--corner",
      paramLabel = "CORNER",
      description = "top-left, top-right, bottom-left or bottom-right. The default is all four.")
  @Nullable Corner corner;

  @Option(
      names = "--tile8",
      paramLabel = "N",
      description = "The tile of 8 x 8 pixels; the overworld has 512.")
  @Nullable Integer tile8;

  @Option(names = "--palette", paramLabel = "ROW", description = "The row of colours, up to 7.")
  @Nullable Integer palette;

  @Option(names = "--flip", paramLabel = "FLIP", description = "none, x, y or xy.")
  @Nullable Flip flip;

  @Option(
      names = "--priority",
      paramLabel = "SIDE",
      description = "front or behind: of the sprites.")
  @Nullable Priority priority;

  @Option(
      names = "--type",
      paramLabel = "N",
      description = "What it is to sprites. By default it follows its tiles, where they agree.")
  @Nullable Integer type;

  enum Flip {
    NONE,
    X,
    Y,
    XY
  }

  enum Priority {
    FRONT,
    BEHIND
  }

  @Override
  public void run(Transaction tx, Call call) {
    if (Stream.of(like, tile8, palette, flip, priority, type).allMatch(Objects::isNull)) {
      throw UserError.usage(
          "give something to set: --like, --tile8, --palette, --flip, --priority or --type");
    }
    Key<Tile16> key = Tile16.key(Lookup.tile(tile, tx, call));
    Tile16 old = tx.get(key);
    Tile16 start = like == null ? old : tx.get(Tile16.key(Lookup.tile(like, tx, call)));
    var corners = new ArrayList<Tile8>();
    for (Corner each : Corner.values()) {
      Tile8 was = start.corners().get(corners.size());
      corners.add(corner == null || corner == each ? changed(was) : was);
    }
    Tile16 drawn = Tile16.of(corners, start.type() != null ? start.type() : old.type());
    // One past the end of the table of types has none, whatever it is a copy of.
    tx.put(
        key,
        Tile16.of(
            corners, type != null || old.type() == null ? type : followed(start, drawn, tx, call)));
  }

  private Tile8 changed(Tile8 was) {
    return new Tile8(
        requireNonNullElse(tile8, was.tile()),
        requireNonNullElse(palette, was.palette()),
        flip == null ? was.flipX() : flip == Flip.X || flip == Flip.XY,
        flip == null ? was.flipY() : flip == Flip.Y || flip == Flip.XY,
        priority == null ? was.priority() : priority == Priority.FRONT);
  }

  /// The game keeps a second type for sprites, which would go stale.
  private static @Nullable Integer followed(Tile16 before, Tile16 after, Rom rom, Call call) {
    List<Integer> types = TileTypes.of(rom.bytes(), after);
    if (types.equals(TileTypes.of(rom.bytes(), before))) {
      return after.type();
    } else if (Set.copyOf(types).size() == 1) {
      return types.getFirst();
    }
    call.warn(
        "its four tiles are of different types, so to sprites it stays what it was; --type changes that");
    return after.type();
  }
}
