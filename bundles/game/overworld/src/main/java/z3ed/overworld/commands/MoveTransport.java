package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Exit;
import z3ed.overworld.feature.Kind;

@Verb("overworld move-transport")
@Command(
    description =
        "Move where the bird or a whirlpool leaves Link. The scroll and the camera go along.")
public final class MoveTransport implements Edit {
  @Mixin Move move;

  @Override
  public void run(Transaction tx, Call call) {
    move.exit(Kind.TRANSPORT, Exit::ofTransport, tx, call);
  }
}
