package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.sprite.Sprite;

@Verb("overworld add-sprite")
@Command(description = "Put a sprite on the overworld.")
public final class AddSprite implements Edit {
  @Mixin Place place;
  @Mixin States states;

  @Option(
      names = "--sprite",
      required = true,
      paramLabel = "SPRITE",
      description = "Its number or name.")
  String sprite;

  @Override
  public void run(Transaction tx, Call call) {
    var added = new Sprite(call.names().id("sprite", sprite), 0, 0);
    Position tile = place.position(call);
    states.edit(tx, call, Area.of(tx, tile.map()).parent(), sprites -> sprites.add(added, tile));
  }
}
