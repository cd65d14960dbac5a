package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Feature;

@Verb("overworld set-sprite")
@Command(description = "Make a sprite on the overworld another.")
public final class SetSprite implements Edit {
  @Mixin Pick.InArea pick;
  @Mixin States states;

  @Option(
      names = "--sprite",
      required = true,
      paramLabel = "SPRITE",
      description = "The number or name of what it becomes.")
  String sprite;

  @Override
  public void run(Transaction tx, Call call) {
    Feature feature = states.first(tx, call).picked(pick, null);
    states.edit(tx, call, feature.area(), sprites -> sprites.set(feature, sprite));
  }
}
