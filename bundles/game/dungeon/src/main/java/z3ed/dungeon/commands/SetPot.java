package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Pot;

@Verb("dungeon set-pot")
@Command(description = "Change the item under a pot.")
public final class SetPot implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Option(
      names = "--item",
      required = true,
      paramLabel = "ITEM",
      description = "A pot item's number or name.")
  String item;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx,
        call,
        room ->
            which.change(
                room.pots,
                "pot item",
                call.names(),
                old -> Pot.of(old.word(), call.names().id("pot_item", item))));
  }
}
