package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Exit;
import z3ed.overworld.feature.Kind;

@Verb("overworld move-exit")
@Command(
    description =
        "Move where Link comes out of a room. The scroll, the camera and its door go along.")
public final class MoveExit implements Edit {
  @Mixin Move move;

  @Override
  public void run(Transaction tx, Call call) {
    move.exit(Kind.EXIT, Exit::ofExit, tx, call);
  }
}
