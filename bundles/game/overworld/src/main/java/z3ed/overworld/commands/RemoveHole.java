package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Kind;

@Verb("overworld remove-hole")
@Command(description = "Mark a hole as unused, which frees its slot.")
public final class RemoveHole implements Edit {
  @Mixin Pick.InTable pick;

  @Override
  public void run(Transaction tx, Call call) {
    new Slots(tx, call).remove(pick.one(Kind.HOLE, tx, call));
  }
}
