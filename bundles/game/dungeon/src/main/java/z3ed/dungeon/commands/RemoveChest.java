package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon remove-chest")
@Command(description = "Remove a chest and its record. A room's only chest needs no --index.")
public final class RemoveChest implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx,
        call,
        room -> new ObjectEdits(room).remove(which.chestAmong(room.objects, call.names())));
  }
}
