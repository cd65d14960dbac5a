package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("dungeon remove-door")
@Command(description = "Remove a door from a room.")
public final class RemoveDoor implements Edit {
  @Mixin InRoom in;
  @Mixin WhichDoor which;

  @Override
  public void run(Transaction tx, Call call) {
    in.edit(tx, call, room -> room.doors.remove(which.among(room.doors, call.names())));
  }
}
