package z3ed.overworld.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Kind;

@Verb("overworld add-transport")
@Command(
    description = "Put the first unused landing place of the bird's, or of a whirlpool's, to use.")
public final class AddTransport implements Edit {
  @Mixin Place place;

  @Option(
      names = "--whirlpool",
      paramLabel = "MAP",
      description = "The map of the whirlpool that leads there. Without it, the bird does.")
  @Nullable String whirlpool;

  @Override
  public void run(Transaction tx, Call call) {
    new Slots(tx, call).addExit(Kind.TRANSPORT, place.position(call), whirlpool);
  }
}
