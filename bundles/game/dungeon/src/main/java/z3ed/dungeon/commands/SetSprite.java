package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon set-sprite")
@Command(
    description =
        "Turn one of a room's sprites into another, or change its subtype or the key that it drops.")
public final class SetSprite implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;
  @Mixin SpriteKind kind;

  @Override
  public void run(Transaction tx, Call call) {
    if (!kind.isNamed() && kind.subtype == null && kind.drop == null) {
      throw UserError.usage("say what to change, with --sprite, --overlord, --subtype or --drop");
    }
    InRoom.editSprites(
        tx,
        in.id(tx, call),
        sprites -> {
          int index = which.amongSprites(sprites, call.names());
          sprites.set(index, kind.applyTo(sprites.get(index), call.names()));
        });
  }
}
