package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.picture.Box;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Block;

@Verb("dungeon add-block")
@Command(description = "Add a block that the player can push.")
public final class AddBlock implements Edit {
  @Mixin InRoom in;
  @Mixin Where where;

  @Option(
      names = "--lower-pits",
      description = "It falls into the lower layer's pits, and not the upper's.")
  boolean lowerPits;

  @Override
  public void run(Transaction tx, Call call) {
    int id = in.id(tx, call);
    Box spot = where.spot(tx, id);
    InRoom.edit(
        tx,
        id,
        call,
        room ->
            room.blocks.add(new Block(spot.x(), spot.y(), where.layer().isLower(), lowerPits, 0)));
  }
}
