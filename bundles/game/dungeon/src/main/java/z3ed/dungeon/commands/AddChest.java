package z3ed.dungeon.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.RoomObject;

@Verb("dungeon add-chest")
@Command(description = "Add a small chest to a room, as add-object does.")
public final class AddChest implements Edit {
  @Mixin InRoom in;
  @Mixin Where where;

  @Option(names = "--item", paramLabel = "ITEM", description = "What it holds. Default: 20 rupees.")
  @Nullable String item;

  @Override
  public void run(Transaction tx, Call call) {
    var add = new AddObject();
    add.in = in;
    add.where = where;
    add.object = String.valueOf(RoomObject.CHEST);
    add.item = item;
    add.run(tx, call);
  }
}
