package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("overworld set-item")
@Command(description = "Make a hidden item another.")
public final class SetItem implements Edit {
  @Mixin Pick.InArea pick;

  @Option(
      names = "--item",
      required = true,
      paramLabel = "ITEM",
      description = "The number or name of the pot_item that it becomes.")
  String item;

  @Override
  public void run(Transaction tx, Call call) {
    var items = new ItemRoster(tx, call);
    items.set(items.picked(pick, null), item);
  }
}
