package z3ed.sprite.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.rom.layout.CustomOverworld;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;
import z3ed.sprite.SpriteList;

/// The four tables of words that lead to the lists in bank $09: one for each state of the
/// overworld, and the rooms'.
final class ListPointers {
  static final int BANK = 0x09;

  private static final List<Integer> AREA_OPERANDS = List.of(0x04C4F0, 0x04C504, 0x04C4FA);
  private static final List<Integer> AREA_COUNTS = List.of(64, 144, 144);
  private static final List<Integer> CUSTOM_TABLES = List.of(0x141438, 0x141578, 0x1416B8);
  private static final int CUSTOM_COUNT = 160;
  private static final int ROOM_OPERAND = 0x04C298;

  /// The clean game's lists, with its table of room pointers in their midst.
  private static final Range LISTS = new Range(0x04CB41, 0x04EC9F);

  private static final int CLEAN_AREA_TABLES = 0x04C881;

  /// That table's slots from 296 to 383, which the game never reads.
  private static final Range SPARE_SLOTS = new Range(0x04D87E, 0x04D92E);

  private final RomBytes rom;
  private final boolean custom;
  private final List<Range> areaTables;
  private final Range roomTable;

  ListPointers(RomBytes rom) {
    this.rom = rom;
    custom = CustomOverworld.version(rom) == 3;
    areaTables =
        IntStream.range(0, SpriteList.STATES)
            .mapToObj(state ->
                custom
                    ? Range.sized(CUSTOM_TABLES.get(state), 2 * CUSTOM_COUNT)
                    : Range.sized(table(rom, AREA_OPERANDS.get(state)), 2 * AREA_COUNTS.get(state)))
            .toList();
    roomTable = Range.sized(table(rom, ROOM_OPERAND), 2 * SpriteList.ROOMS);
  }

  private static int table(RomBytes rom, int operand) {
    return Operand.word(operand, Operand.LDA_Y).target(rom, BANK, "sprite lists");
  }

  List<Key<SpriteList>> keys() {
    var keys = new ArrayList<Key<SpriteList>>();
    for (int state = 0; state < SpriteList.STATES; state++) {
      for (int area = 0; area < areaTables.get(state).size() / 2; area++) {
        keys.add(SpriteList.ofArea(state, area));
      }
    }
    keys.addAll(Key.upTo(SpriteList.ROOMS, SpriteList::ofRoom));
    return keys;
  }

  /// Where the pointer of `key` is.
  int slot(Key<SpriteList> key) {
    OptionalInt state = SpriteList.stateOf(key);
    Range table = state.isPresent() ? areaTables.get(state.getAsInt()) : roomTable;
    if (key.id() >= table.size() / 2) {
      throw UserError.usage(
          "in state %d the game has sprites only for maps up to %s"
              .formatted(state.orElse(0), Numbers.hex(table.size() / 2 - 1, 2)));
    }
    return table.start() + 2 * key.id();
  }

  Ranges tables() {
    return Ranges.of(areaTables).plus(roomTable);
  }

  /// ZScream puts the rooms' table wherever the areas' lists end.
  void checkPlaces(Ranges lists) {
    int home = CLEAN_AREA_TABLES;
    for (Range table : custom ? List.<Range>of() : areaTables) {
      Places.checkPointers(rom, "sprite lists", table, home);
      home += table.size();
    }
    Places.checkBlocks(
        "sprite lists",
        lists.plus(roomTable),
        Ranges.of(new Range(CLEAN_AREA_TABLES, LISTS.end())));
  }

  /// Where lists may go. ZSCustomOverworld 3 has moved the areas' pointers out of the way.
  Ranges regions() {
    return Ranges.of(custom ? new Range(CLEAN_AREA_TABLES, LISTS.end()) : LISTS).minus(tables());
  }

  /// The spare slots, while they still hold pointers and none of the `lists`.
  Ranges spareSlots(Ranges lists) {
    boolean intact =
        roomTable.end() == SPARE_SLOTS.start()
            && !lists.overlaps(SPARE_SLOTS)
            && IntStream.iterate(SPARE_SLOTS.start(), at -> at < SPARE_SLOTS.end(), at -> at + 2)
                .map(at -> (BANK - 1) * RomBytes.BANK + rom.u16(at))
                .allMatch(list -> list >= LISTS.start() && list < LISTS.end());
    return intact ? Ranges.of(SPARE_SLOTS) : Ranges.NONE;
  }
}
