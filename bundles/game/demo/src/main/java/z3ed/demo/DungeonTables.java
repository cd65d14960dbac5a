package z3ed.demo;

import java.util.Map;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.SnesAddress;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Layouts;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.rom.layout.Operand;

/// The rooms' tables, and the operands that lead to them, with nothing in any room.
final class DungeonTables {
  static final int LAYOUT_POINTERS = 0x026F2F;

  private static final int SLOTS = 320;

  private DungeonTables() {}

  static void lay(Skeleton skeleton) {
    objects(skeleton);
    headers(skeleton);
    pots(skeleton);
    flatTables(skeleton);
    entrances(skeleton);
    // No dungeon has a floor, a boss or a fairy room.
    skeleton.put(0x0567F9, repeated(Bytes.words(0xFFFF), 6));
    skeleton.put(0x056807, repeated(Bytes.words(0x000F), Dungeons.COUNT));
    skeleton.put(0x057605, repeated(Bytes.words(0xF039), Dungeons.COUNT));
  }

  private static void objects(Skeleton skeleton) {
    int empty = 0x0F8780;
    skeleton.pad(0x01EB05, 0x020000);
    skeleton.pad(0x050000, 0x053730);
    skeleton.pad(empty, 0x100000);
    skeleton.put(empty, Bytes.words(0, RoomObject.END, RoomObject.END, RoomObject.DOORS));
    longPointers(skeleton, 0x0F8000, SLOTS, empty, 0x00874C, 0x008845);
    longPointers(skeleton, 0x0F83C0, SLOTS, empty + 8, 0x00B6CC, 0x00B7FE);
    skeleton.pad(0x026F47, 0x0271CD);
    longPointers(skeleton, LAYOUT_POINTERS, Layouts.COUNT, 0x026F47, 0x00882D);
  }

  /// A table whose pointers all lead to `target`. The game reads each in two overlapping halves.
  private static void longPointers(
      Skeleton skeleton, int table, int count, int target, int... operands) {
    skeleton.put(table, repeated(SnesAddress.of(target).bytes(), count));
    for (int operand : operands) {
      skeleton.load(Operand.LDA_LONG_X, operand, table);
      skeleton.load(Operand.LDA_LONG_X, operand - 6, table + 1);
    }
  }

  /// Whole headers do not fit in the clean game's place, and the demo is to stay at 1 MiB. So they
  /// lie in a bank that it has no other use for.
  private static void headers(Skeleton skeleton) {
    int table = 0x028000;
    skeleton.put(
        table,
        Bytes.words(
            IntStream.range(0, SLOTS)
                .map(slot -> 0x8000 + 2 * SLOTS + RoomHeader.SIZE * Math.min(slot, Room.COUNT - 1))
                .toArray()));
    skeleton.load(Operand.LDA_LONG_X, 0x00B5DD, table);
    skeleton.put(0x00B5E6, Bytes.of(Operand.LDA, SnesAddress.of(table).bank()));
  }

  private static void pots(Skeleton skeleton) {
    int table = 0x00DB69;
    skeleton.pad(table, 0x00E6B2);
    skeleton.put(table, repeated(Bytes.words(0xDDE9), SLOTS));
    skeleton.load(Operand.LDA_LONG_X, 0x00E6C2, table);
    skeleton.put(0x00E6C7, Bytes.of(Operand.LDA, 0x01, 0x00));
  }

  /// Chests, blocks, torches and pits each have one blank row.
  private static void flatTables(Skeleton skeleton) {
    int chests = 0x00E96E;
    skeleton.pad(chests, chests + 504);
    Map.of(0x00EBFB, 0, 0x00EC0A, 2, 0x00EC10, 0)
        .forEach((operand, plus) -> skeleton.load(Operand.LDA_LONG_X, operand, chests + plus));
    skeleton.put(0x00EBF5, Bytes.of(Operand.CPX, 3, 0));

    int blocks = 0x0271DE;
    int torches = 0x02736A;
    skeleton.pad(blocks, torches + 288);
    for (int page = 0; page < 7; page++) {
      skeleton.load(
          Operand.LDA_LONG_X,
          0x015AFA + 7 * page,
          page < 4 ? blocks + 128 * page : torches + 128 * (page - 4));
    }
    skeleton.put(0x008895, Bytes.of(Operand.CMP, 4, 0));
    skeleton.put(0x0088C0, Bytes.of(Operand.CPX, 4, 0));

    int pits = 0x00190C;
    skeleton.pad(pits, pits + 114);
    skeleton.put(0x0394A5, Bytes.of(Operand.LDX, 0, 0));
    skeleton.load(Operand.CMP_LONG_X, 0x0394AB, pits);
  }

  /// All are unused, and in no dungeon.
  private static void entrances(Skeleton skeleton) {
    skeleton.pad(0x01548B, 0x015510);
    skeleton.pad(0x015C16, 0x015C1D);
  }

  private static Bytes repeated(Bytes value, int count) {
    return Bytes.generate(value.size() * count, i -> value.u8(i % value.size()));
  }
}
