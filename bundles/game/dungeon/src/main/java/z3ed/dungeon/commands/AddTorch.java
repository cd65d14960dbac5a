package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.picture.Box;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Torch;

@Verb("dungeon add-torch")
@Command(description = "Add a torch that the player can light.")
public final class AddTorch implements Edit {
  @Mixin InRoom in;
  @Mixin Where where;

  @Option(names = "--lit", description = "It burns from the start.")
  boolean lit;

  @Override
  public void run(Transaction tx, Call call) {
    int id = in.id(tx, call);
    Box spot = where.spot(tx, id);
    InRoom.edit(
        tx,
        id,
        call,
        room -> room.torches.add(new Torch(spot.x(), spot.y(), where.layer().isLower(), lit, 0)));
  }
}
