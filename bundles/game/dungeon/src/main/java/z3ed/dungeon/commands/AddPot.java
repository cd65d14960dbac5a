package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.picture.Box;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Pot;
import z3ed.dungeon.RoomObject;

@Verb("dungeon add-pot")
@Command(
    description =
        "Hide an item under a pot, and add the pot unless something can be lifted there already.")
public final class AddPot implements Edit {
  @Mixin InRoom in;

  @Option(
      names = "--item",
      required = true,
      paramLabel = "ITEM",
      description = "A pot item's number or name, such as heart. `add-object` adds an empty pot.")
  String item;

  @Mixin Where where;

  @Option(names = "--item-only", description = "Add no pot.")
  boolean itemOnly;

  @Override
  public void run(Transaction tx, Call call) {
    int id = in.id(tx, call);
    Box spot = where.spot(tx, id);
    var pot =
        new Pot(call.names().id("pot_item", item), spot.x(), spot.y(), where.layer().isLower(), 0);
    InRoom.edit(
        tx,
        id,
        call,
        room -> {
          if (room.pots.stream().anyMatch(pot::isAt)) {
            throw UserError.usage(
                    "an item is hidden at (%d, %d) already, and the game would find only that one"
                        .formatted(pot.x(), pot.y()))
                .hint("`z3ed dungeon set-pot` changes it");
          }
          if (!itemOnly && ObjectEdits.covers(room.objects, pot).isEmpty()) {
            var _ =
                new ObjectEdits(room)
                    .add(new RoomObject(RoomObject.POT, pot.x(), pot.y(), 0, 1), where.layer());
          }
          room.pots.add(pot);
        });
  }
}
