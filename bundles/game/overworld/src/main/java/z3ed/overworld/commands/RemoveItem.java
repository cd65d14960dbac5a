package z3ed.overworld.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("overworld remove-item")
@Command(description = "Remove a hidden item.")
public final class RemoveItem implements Edit {
  @Mixin Pick.InArea pick;

  @Option(names = "--item", paramLabel = "ITEM", description = "Or by what it is.")
  @Nullable String item;

  @Override
  public void run(Transaction tx, Call call) {
    var items = new ItemRoster(tx, call);
    items.remove(items.picked(pick, item));
  }
}
