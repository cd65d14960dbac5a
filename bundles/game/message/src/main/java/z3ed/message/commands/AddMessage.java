package z3ed.message.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.message.Message;

@Verb("message add")
@Command(description = "Add a message after the last, for a sign or a room to show.")
public final class AddMessage implements Edit {
  @Mixin NewText text;

  @Override
  public void run(Transaction tx, Call call) {
    text.putIn(tx, tx.keys(Message.class).size(), call);
  }
}
