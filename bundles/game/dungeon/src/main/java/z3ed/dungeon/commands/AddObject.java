package z3ed.dungeon.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.picture.Box;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.ObjectRole;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.picture.Occupancy;

@Verb("dungeon add-object")
@Command(description = "Add an object to a room. A chest also gets its record.")
public final class AddObject implements Edit {
  private static final int TWENTY_RUPEES = 0x36;

  @Mixin InRoom in;

  @Option(
      names = "--object",
      required = true,
      paramLabel = "OBJECT",
      description = "Its number or name, such as chest.")
  String object;

  @Mixin Where where;

  @Option(names = "--size", paramLabel = "N", description = "0 to 15, for objects up to 0x0F7.")
  int size;

  @Option(
      names = "--item",
      paramLabel = "ITEM",
      description = "What a chest holds. Default: 20 rupees.")
  @Nullable String item;

  @Override
  public void run(Transaction tx, Call call) {
    Names names = call.names();
    Layer layer = where.layer();
    var plain = new RoomObject(names.id("room_object", object), 0, 0, size, layer.list);
    RoomObject wanted =
        item != null
            ? plain.holding(names.id("item", item))
            : plain.isChest() ? plain.holding(TWENTY_RUPEES) : plain;
    int id = in.id(tx, call);
    Box spot = where.spot(tx, id, Occupancy.extent(wanted));
    InRoom.edit(
        tx,
        id,
        call,
        room -> {
          int rank = new ObjectEdits(room).add(wanted.at(spot.x(), spot.y(), layer.list), layer);
          if (wanted.isChest()) {
            addedChest(wanted, room, tx, call);
          } else if (ObjectRole.of(wanted) == ObjectRole.STAIRS && rank < RoomHeader.STAIRS) {
            tx.note(
                "These stairs lead to room %s; `dungeon set-room --stairs%d` changes that."
                    .formatted(Numbers.hex(room.header.stairs().get(rank).from(id), 3), rank + 1));
          }
        });
  }

  private void addedChest(RoomObject chest, Room.Parts room, Transaction tx, Call call) {
    if (!room.spareChests.isEmpty()) {
      // Its row serves, so the table need not grow.
      room.spareChests.removeFirst();
    }
    if (item == null) {
      tx.note(
          "The chest holds %s; --item or `dungeon set-chest` chooses another."
              .formatted(call.names().describe("item", TWENTY_RUPEES, 2)));
    }
    for (int tag : List.of(room.header.tag1(), room.header.tag2())) {
      if (chest.id() == RoomObject.CHEST
          && (tag == 0x27 || (tag >= 0x29 && tag <= 0x32) || tag == 0x3C || tag == 0x3E)) {
        tx.note(
            "The room's tag %s hides its small chests until it is triggered."
                .formatted(call.names().describe("room_tag", tag, 2)));
      }
    }
  }
}
