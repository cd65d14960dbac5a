package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Door;

@Verb("dungeon set-door")
@Command(description = "Turn one of a room's doors into another type.")
public final class SetDoor implements Edit {
  @Mixin InRoom in;
  @Mixin WhichDoor which;

  @Option(
      names = {"--type", "--door"},
      required = true,
      paramLabel = "TYPE",
      description = "Its new type: a number or name.")
  String type;

  @Override
  public void run(Transaction tx, Call call) {
    int id = AddDoor.type(type, call.names());
    in.edit(
        tx,
        call,
        room -> {
          int index = which.among(room.doors, call.names());
          Door old = room.doors.get(index);
          room.doors.set(
              index, new Door(id, old.wall(), old.position(), old.earlyList(), old.spareBits()));
          AddDoor.giveSavedBit(room.doors, index);
        });
  }
}
