package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Entrance;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.codec.TileTypes;
import z3ed.overworld.feature.Kind;

@Verb("overworld move-entrance")
@Command(
    description =
        "Move an entrance, or put an unused one to use. The door's tiles and the exit stay.")
public final class MoveEntrance implements Edit {
  @Mixin Move.OfEntrance move;

  @Override
  public void run(Transaction tx, Call call) {
    Position tile = move.run(Kind.ENTRANCE, Entrance::ofDoor, tx, call);
    int under = tile.tile(tx);
    if (under >= tx.keys(Tile16.class).size()
        || !TileTypes.isDoor(tx.bytes(), tx.get(Tile16.key(under)))) {
      call.warn(
          "tile %s on %s is not a door, and an entrance works only on one"
              .formatted(call.names().describe("tile16", under, 3), tile.describe()));
    }
  }
}
