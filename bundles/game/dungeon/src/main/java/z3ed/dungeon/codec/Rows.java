package z3ed.dungeon.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.dungeon.Block;
import z3ed.dungeon.ChestRecord;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;

/// A room's chests, blocks, torches and pits, as rows of their [RoomTable]s.
final class Rows {
  private Rows() {}

  /// Gives the chests among `objects` their records in turn, and returns those left over.
  static List<ChestRecord> fillChests(List<RoomObject> objects, List<Bytes> rows) {
    var records = new ArrayDeque<ChestRecord>();
    for (Bytes row : rows) {
      records.add(new ChestRecord(row.u8(2), (row.u16(0) & RoomTable.BIG) != 0));
    }
    for (int i = 0; i < objects.size() && !records.isEmpty(); i++) {
      if (objects.get(i).isChest()) {
        objects.set(i, objects.get(i).with(records.remove()));
      }
    }
    return List.copyOf(records);
  }

  static List<Bytes> ofChests(int id, Room room) {
    List<Optional<ChestRecord>> records =
        Stream.concat(
                room.chests().stream().map(RoomObject::chestRecord),
                room.spareChests().stream().map(Optional::of))
            .toList();
    int empty = records.indexOf(Optional.<ChestRecord>empty());
    if (empty >= 0 && records.stream().skip(empty).anyMatch(Optional::isPresent)) {
      RoomObject chest = room.chests().get(empty);
      throw UserError.usage(
              "the chest at (%d, %d) has no item, so it would take that of a later chest or spare record"
                  .formatted(chest.x(), chest.y()))
          .hint("give it one first, as `z3ed dungeon set-chest` does");
    }
    return records.stream()
        .flatMap(Optional::stream)
        .map(record ->
            Bytes.words(id | (record.big() ? RoomTable.BIG : 0)).concat(Bytes.of(record.item())))
        .toList();
  }

  static List<Block> blocks(List<Bytes> rows) {
    var blocks = new ArrayList<Block>();
    rows.forEach(row -> blocks.add(Block.of(row.u16(2))));
    return blocks;
  }

  static List<Bytes> ofBlocks(int id, Room room) {
    return room.blocks().stream().map(block -> Bytes.words(id, block.word())).toList();
  }

  /// The game stops at a room's first row.
  static List<Torch> torches(List<Bytes> rows) {
    var torches = new ArrayList<Torch>();
    for (int at = 2; !rows.isEmpty() && at < rows.getFirst().size() - 2; at += 2) {
      torches.add(Torch.of(rows.getFirst().u16(at)));
    }
    return torches;
  }

  static List<Bytes> ofTorches(int id, Room room) {
    return room.torches().isEmpty()
        ? List.of()
        : List.of(
            Bytes.words(id)
                .concat(
                    EndMark.terminated(
                        "a torch", room.torches().stream().mapToInt(Torch::word).toArray())));
  }

  static List<Bytes> ofPits(int id, Room room) {
    return room.pitsHurt() ? List.of(Bytes.words(id)) : List.of();
  }
}
