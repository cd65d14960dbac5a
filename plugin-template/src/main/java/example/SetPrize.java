package example;

import z3ed.api.command.Call;
import picocli.CommandLine.Command;
import z3ed.api.command.Edit;
import z3ed.api.rom.Key;
import picocli.CommandLine.Option;
import z3ed.api.rom.Transaction;
import z3ed.api.command.Verb;
/// An edit of this plugin's own entries.
@Verb("example set-prize")
@Command(description = "Choose the prize pack that a sprite drops from.")
public final class SetPrize implements Edit {
  @Option(names = "--sprite", required = true, description = "Its number or name.")
  String sprite;

  @Option(names = "--pack", required = true, description = "0 to 15.")
  int pack;

  @Override
  public void run(Transaction tx, Call call) {
    Key<Prize> key = Prize.key(call.names().id("sprite", sprite));
    tx.put(key, new Prize(pack, tx.get(key).flags()));
  }
}
