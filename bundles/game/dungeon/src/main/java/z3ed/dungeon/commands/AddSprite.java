package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.picture.Box;
import z3ed.api.rom.Transaction;
import z3ed.sprite.Sprite;

@Verb("dungeon add-sprite")
@Command(
    description =
        "Add a sprite or overlord to a room. It looks right only if the room's spriteset has its graphics.")
public final class AddSprite implements Edit {
  @Mixin InRoom in;
  @Mixin SpriteKind kind;

  @Option(
      names = "--x",
      paramLabel = "X",
      description = "16-pixel tiles from the room's left, 0 to 31. Default: a free spot.")
  @Nullable Integer x;

  @Option(names = "--y", paramLabel = "Y", description = "Tiles from its top.")
  @Nullable Integer y;

  @Option(names = "--layer", paramLabel = "LAYER", description = Layer.CHOICES + " Default: upper.")
  String layer = "upper";

  @Override
  public void run(Transaction tx, Call call) {
    if (!kind.isNamed()) {
      throw UserError.usage("say what to add, with --sprite or --overlord");
    }
    Sprite sprite =
        kind.applyTo(
            new Sprite(0, 0, 0, Layer.parse(layer).isLower(), 0, false, null), call.names());
    int id = in.id(tx, call);
    Sprite placed =
        Where.isGiven(x, y)
            ? at(sprite, requireNonNull(x), requireNonNull(y))
            : atFreeSpot(sprite, tx, id);
    InRoom.editSprites(tx, id, sprites -> sprites.add(placed));
  }

  static Sprite at(Sprite sprite, int x, int y) {
    return sprite.at(
        Numbers.within("in a room, a sprite's x", x, 0, 31),
        Numbers.within("in a room, a sprite's y", y, 0, 31));
  }

  private static Sprite atFreeSpot(Sprite sprite, Transaction tx, int room) {
    Box spot = FreeSpot.in(tx, room, FreeSpot.SMALL);
    Where.tell(tx, spot.x() / 2, spot.y() / 2);
    return sprite.at(spot.x() / 2, spot.y() / 2);
  }
}
