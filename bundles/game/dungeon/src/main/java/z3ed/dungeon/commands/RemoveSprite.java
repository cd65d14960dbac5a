package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.sprite.Sprite;

@Verb("dungeon remove-sprite")
@Command(description = "Remove a sprite or overlord from a room, with the key that it drops.")
public final class RemoveSprite implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Override
  public void run(Transaction tx, Call call) {
    InRoom.editSprites(
        tx,
        in.id(tx, call),
        sprites -> {
          Sprite.Drop drop = sprites.remove(which.amongSprites(sprites, call.names())).drop();
          if (drop != null) {
            call.warn("the %s that it dropped is gone too".formatted(Wording.lowerCase(drop)));
          }
        });
  }
}
