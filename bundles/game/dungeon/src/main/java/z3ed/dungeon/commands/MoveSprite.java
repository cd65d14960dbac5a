package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.sprite.Sprite;

@Verb("dungeon move-sprite")
@Command(description = "Move a sprite within its room, in 16-pixel tiles.")
public final class MoveSprite implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;
  @Mixin To to;

  @Override
  public void run(Transaction tx, Call call) {
    to.require();
    InRoom.editSprites(
        tx,
        in.id(tx, call),
        sprites -> {
          int index = which.amongSprites(sprites, call.names());
          Sprite old = sprites.get(index);
          var onLayer =
              new Sprite(
                  old.id(), 0, 0, to.lower(old.lower()), old.subtype(), old.overlord(), old.drop());
          sprites.set(index, AddSprite.at(onLayer, to.x(old.x()), to.y(old.y())));
        });
  }
}
