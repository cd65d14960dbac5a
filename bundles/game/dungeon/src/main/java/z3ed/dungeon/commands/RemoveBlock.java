package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon remove-block")
@Command(description = "Remove a push block from a room.")
public final class RemoveBlock implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(
        tx, call, room -> room.blocks.remove(which.among(room.blocks, "push block", call.names())));
  }
}
