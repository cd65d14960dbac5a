package z3ed.overworld.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Feature;

@Verb("overworld remove-sprite")
@Command(description = "Take a sprite off the overworld.")
public final class RemoveSprite implements Edit {
  @Mixin Pick.InArea pick;

  @Option(names = "--sprite", paramLabel = "SPRITE", description = "Or by what it is.")
  @Nullable String sprite;

  @Mixin States states;

  @Override
  public void run(Transaction tx, Call call) {
    Feature feature = states.first(tx, call).picked(pick, sprite);
    states.edit(tx, call, feature.area(), sprites -> sprites.remove(feature));
  }
}
