package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon remove-object")
@Command(
    description = "Remove an object from a room, with a chest's record or the item under a pot.")
public final class RemoveObject implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx,
        call,
        room -> new ObjectEdits(room).remove(which.among(room.objects, "object", call.names())));
  }
}
