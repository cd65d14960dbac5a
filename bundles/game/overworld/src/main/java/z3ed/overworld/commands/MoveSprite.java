package z3ed.overworld.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Feature;

@Verb("overworld move-sprite")
@Command(description = "Move a sprite, within its area or to another.")
public final class MoveSprite implements Edit {
  @Mixin Pick.InArea pick;

  @Option(names = "--sprite", paramLabel = "SPRITE", description = "Or by what it is.")
  @Nullable String sprite;

  @Mixin States states;
  @Mixin Destination to;

  @Override
  public void run(Transaction tx, Call call) {
    Feature feature = states.first(tx, call).picked(pick, sprite);
    Position tile = to.position(pick, call);
    states.edit(tx, call, feature.area(), sprites -> sprites.move(feature, tile));
  }
}
