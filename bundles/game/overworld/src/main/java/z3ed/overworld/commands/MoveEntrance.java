package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Entrance;
import z3ed.overworld.feature.Kind;

@Verb("overworld move-entrance")
@Command(
    description =
        "Move an entrance, or put an unused one to use. The door's tiles and the exit stay.")
public final class MoveEntrance implements Edit {
  @Mixin Move.OfEntrance move;

  @Override
  public void run(Transaction tx, Call call) {
    move.run(Kind.ENTRANCE, Entrance::ofDoor, tx, call);
  }
}
