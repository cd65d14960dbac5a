package z3ed.dungeon.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.Torch;

/// Looks things up as the game's code does, through every operand, and shares nothing with the
/// codecs.
record Console(RomBytes rom) {
  static final int CHESTS = 0xEBFB;
  static final int BLOCKS = 0x15AFA;
  static final int TORCHES = 0x15B16;
  static final int PITS = 0x394AB;
  static final int POTS = 0xE6C2;
  static final int HEADERS = 0xB5DD;

  int stream(int slot) {
    return rom.follow(rom.follow(0x874C) + 3 * slot);
  }

  /// The words that the door pointer leads to.
  List<Integer> doors(int slot) {
    return wordsUpToEnd(rom, rom.follow(rom.follow(0xB6CC) + 3 * slot), 2);
  }

  Bytes header(int room) {
    return rom.slice(rom.follow(rom.follow(HEADERS) + 2 * room, rom.u8(0xB5E7)), 14);
  }

  /// Each item, plus 0x100 for a big chest.
  List<Integer> chests(int room) {
    var items = new ArrayList<Integer>();
    for (int x = 0; x != rom.u16(0xEBF6); x += 3) {
      if ((rom.u16(rom.follow(CHESTS) + x) & 0x7FFF) == room) {
        items.add(rom.u8(rom.follow(0xEC0A) + x) + (rom.u16(rom.follow(0xEC10) + x) >> 15) * 0x100);
      }
    }
    return items;
  }

  List<Integer> pots(int room) {
    return wordsUpToEnd(rom, rom.follow(rom.follow(POTS) + 2 * room, rom.u16(0xE6C8)), 3);
  }

  List<Integer> blocks(int room) {
    Bytes ram = copied(BLOCKS, 4);
    var words = new ArrayList<Integer>();
    int x = 0;
    do {
      if (ram.u16(x) == room) {
        words.add(ram.u16(x + 2));
      }
      x += 4;
    } while (x != rom.u16(0x8896));
    return words;
  }

  List<Integer> torches(int room) {
    Bytes ram = copied(TORCHES, 3);
    int x = 0;
    do {
      List<Integer> words = wordsUpToEnd(ram, x + 2, 2);
      if (ram.u16(x) == room) {
        return words;
      }
      x += 4 + 2 * words.size();
    } while (x != rom.u16(0x88C1));
    return List.of();
  }

  boolean pitsHurt(int room) {
    return IntStream.rangeClosed(0, rom.u16(0x394A6) / 2)
        .anyMatch(i -> rom.u16(rom.follow(PITS) + 2 * i) == room);
  }

  void assertSees(int id, Room room) {
    assertThat(
            List.of(
                header(id), doors(id), chests(id), pots(id), blocks(id), torches(id), pitsHurt(id)))
        .as("room %d", id)
        .isEqualTo(
            List.of(
                room.header().bytes(),
                room.doors().stream().map(Door::word).toList(),
                Stream.concat(
                        room.chests().stream().flatMap(chest -> chest.chestRecord().stream()),
                        room.spareChests().stream())
                    .map(record -> record.item() + (record.big() ? 0x100 : 0))
                    .toList(),
                room.pots().stream().map(Pot::word).toList(),
                room.blocks().stream().map(Block::word).toList(),
                room.torches().stream().map(Torch::word).toList(),
                room.pitsHurt()));
  }

  private Bytes copied(int firstOperand, int pages) {
    return Bytes.join(
        IntStream.range(0, pages)
            .mapToObj(page -> rom.slice(rom.follow(firstOperand + 7 * page), 128))
            .toList());
  }

  private static List<Integer> wordsUpToEnd(Bytes bytes, int start, int step) {
    return IntStream.iterate(start, at -> bytes.u16(at) != 0xFFFF, at -> at + step)
        .map(bytes::u16)
        .boxed()
        .toList();
  }
}
