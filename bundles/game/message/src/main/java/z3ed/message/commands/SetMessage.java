package z3ed.message.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("message set")
@Command(description = "Replace a message. A line wider than the text box needs --wrap.")
public final class SetMessage implements Edit {
  @Mixin Which which;
  @Mixin NewText text;

  @Override
  public void run(Transaction tx, Call call) {
    text.putIn(tx, which.key(tx, call).id(), call);
  }
}
