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

@Verb("dungeon move-object")
@Command(
    description =
        "Move, resize or reorder an object. A chest keeps its item, stairs their destination, and a pot what is under it.")
public final class MoveObject implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;
  @Mixin To to;

  @Option(names = "--size", paramLabel = "N", description = "Its new size, 0 to 15.")
  @Nullable Integer size;

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description = "When it is drawn, within its layer: front, forward, backward or back.")
  ObjectEdits.@Nullable Order order;

  @Override
  public void run(Transaction tx, Call call) {
    if (order != null && to.layer != null) {
      throw UserError.usage("give --order or --to-layer, not both");
    }
    in.edit(
        tx,
        call,
        room -> {
          int index = which.among(room.objects, "object", call.names());
          RoomObject object = room.objects.get(index);
          if (size != null) {
            room.objects.set(index, object.sized(size));
          } else if (order == null) {
            to.require();
          }
          var edits = new ObjectEdits(room);
          edits.move(
              order == null ? index : edits.reorder(index, order, call::warn),
              to.x(object.x()),
              to.y(object.y()),
              to.layer == null ? null : Layer.parse(to.layer));
        });
  }
}
