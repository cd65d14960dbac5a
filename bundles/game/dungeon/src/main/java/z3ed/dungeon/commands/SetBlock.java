package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Block;

@Verb("dungeon set-block")
@Command(description = "Change which layer's pits a push block falls into.")
public final class SetBlock implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Option(
      names = "--lower-pits",
      required = true,
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether they are the lower layer's.")
  Boolean lowerPits;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx,
        call,
        room ->
            which.change(
                room.blocks,
                "push block",
                call.names(),
                old -> new Block(old.x(), old.y(), old.lower(), lowerPits, old.spareBits())));
  }
}
