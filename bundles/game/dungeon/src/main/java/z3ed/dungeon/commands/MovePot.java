package z3ed.dungeon.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Pot;

@Verb("dungeon move-pot")
@Command(description = "Move a pot's item, and the pot over it.")
public final class MovePot implements Edit {
  @Mixin InRoom in;
  @Mixin Which which;
  @Mixin To to;

  @Override
  public void run(Transaction tx, Call call) {
    to.require();
    in.edit(
        tx,
        call,
        room -> {
          int index = which.among(room.pots, "pot item", call.names());
          Pot pot = room.pots.get(index);
          Pot moved = pot.at(to.x(pot.x()), to.y(pot.y()), to.lower(pot.lower()));
          var objects = new ObjectEdits(room);
          objects
              .potOver(pot)
              .ifPresent(
                  cover -> objects.move(cover, moved.x(), moved.y(), Layer.of(moved.lower())));
          room.pots.set(index, moved);
          if (ObjectEdits.covers(room.objects, moved).isEmpty()) {
            call.warn("nothing can be lifted at (%d, %d)".formatted(moved.x(), moved.y()));
          }
        });
  }
}
