package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Torch;

@Verb("dungeon set-torch")
@Command(description = "Change whether a torch burns from the start.")
public final class SetTorch implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Option(
      names = "--lit",
      required = true,
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether it does.")
  Boolean lit;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx,
        call,
        room ->
            which.change(
                room.torches,
                "torch",
                call.names(),
                old -> new Torch(old.x(), old.y(), old.lower(), lit, old.spareBits())));
  }
}
