package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.feature.Kind;

@Verb("overworld add-item")
@Command(
    description = "Hide an item at a tile. It shows when a bush or rock there is cut or lifted.")
public final class AddItem implements Edit {
  @Mixin Place place;

  @Option(
      names = "--item",
      required = true,
      paramLabel = "ITEM",
      description = "A pot_item's number or name.")
  String item;

  @Override
  public void run(Transaction tx, Call call) {
    var added = new HiddenItem(call.names().id(Kind.ITEM.nameType(), item), 0, 0, 0);
    new ItemRoster(tx, call).add(added, place.position(call));
  }
}
