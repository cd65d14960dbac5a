package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Pot;

@Verb("dungeon remove-pot")
@Command(description = "Remove a pot's item, and the pot over it.")
public final class RemovePot implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Option(names = "--item-only", description = "Leave the pot, empty.")
  boolean itemOnly;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx,
        call,
        room -> {
          Pot pot = room.pots.remove(which.among(room.pots, "pot item", call.names()));
          if (!itemOnly) {
            var objects = new ObjectEdits(room);
            objects.potOver(pot).ifPresent(objects::remove);
          }
        });
  }
}
