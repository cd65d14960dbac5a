package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Torch;

@Verb("dungeon move-torch")
@Command(description = "Move a torch within its room.")
public final class MoveTorch implements Edit {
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
          int index = which.among(room.torches, "torch", call.names());
          Torch torch = room.torches.get(index);
          room.torches.set(
              index, torch.at(to.x(torch.x()), to.y(torch.y()), to.lower(torch.lower())));
        });
  }
}
