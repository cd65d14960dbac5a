package z3ed.dungeon.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.RoomObject;

@Verb("dungeon set-chest")
@Command(
    description =
        "Change what a chest holds, or whether it is big. A room's only chest needs no --index.")
public final class SetChest implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;

  @Option(names = "--item", paramLabel = "ITEM", description = "The item's number or name.")
  @Nullable String item;

  @Option(
      names = "--big",
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether it is a big chest, which takes the big key.")
  @Nullable Boolean big;

  @Override
  public void run(Transaction tx, Call call) {
    if (item == null && big == null) {
      throw UserError.usage("say what to change, with --item or --big");
    }
    in.edit(
        tx,
        call,
        room -> {
          int index = which.chestAmong(room.objects, call.names());
          RoomObject chest = room.objects.get(index);
          if (big != null) {
            chest =
                new RoomObject(
                    big ? RoomObject.BIG_CHEST : RoomObject.CHEST,
                    chest.x(),
                    chest.y(),
                    0,
                    chest.layer(),
                    chest.item(),
                    false);
          }
          room.objects.set(
              index, item == null ? chest : chest.holding(call.names().id("item", item)));
        });
  }
}
