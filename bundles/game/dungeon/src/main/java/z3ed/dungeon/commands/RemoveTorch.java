package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon remove-torch")
@Command(description = "Remove a torch from a room.")
public final class RemoveTorch implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx, call, room -> room.torches.remove(which.among(room.torches, "torch", call.names())));
  }
}
