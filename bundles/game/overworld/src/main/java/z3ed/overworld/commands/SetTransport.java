package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Kind;

@Verb("overworld set-transport")
@Command(description = "Change which whirlpool leads to a transport.")
public final class SetTransport implements Edit {
  @Mixin Pick.InTable pick;

  @Option(
      names = "--whirlpool",
      required = true,
      paramLabel = "MAP",
      description = "The map of the whirlpool.")
  String whirlpool;

  @Override
  public void run(Transaction tx, Call call) {
    new Slots(tx, call).setSource(pick.one(Kind.TRANSPORT, tx, call), whirlpool);
  }
}
