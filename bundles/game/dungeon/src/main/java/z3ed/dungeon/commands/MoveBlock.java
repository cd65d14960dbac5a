package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon move-block")
@Command(description = "Move a push block within its room.")
public final class MoveBlock implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;
  @Mixin To to;

  @Override
  public void run(Transaction tx, Call call) {
    to.require();
    in.edit(
        tx,
        call,
        room ->
            which.change(
                room.blocks,
                "push block",
                call.names(),
                old -> old.at(to.x(old.x()), to.y(old.y()), to.lower(old.lower()))));
  }
}
