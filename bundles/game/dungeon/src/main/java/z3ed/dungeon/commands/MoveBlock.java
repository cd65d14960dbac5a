package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Block;

@Verb("dungeon move-block")
@Command(description = "Move a push block within its room.")
public final class MoveBlock implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;
  @Mixin To to;

  @Override
  public void run(Transaction tx, Call call) {
    to.require();
    InRoom.edit(
        tx,
        in.id(tx, call),
        call,
        room -> {
          int index = which.among(room.blocks, "push block", call.names());
          Block block = room.blocks.get(index);
          room.blocks.set(
              index, block.at(to.x(block.x()), to.y(block.y()), to.lower(block.lower())));
        });
  }
}
