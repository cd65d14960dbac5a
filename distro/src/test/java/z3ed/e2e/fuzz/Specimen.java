package z3ed.e2e.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Block;
import z3ed.dungeon.ChestRecord;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.Torch;
import z3ed.dungeon.codec.RoomCodec;
import z3ed.dungeon.commands.SetRoom;
import z3ed.message.Message;
import z3ed.message.codec.MessageCodec;
import z3ed.overworld.codec.ItemCodec;
import z3ed.overworld.commands.AddItem;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

/// One codec and a sound ROM, to be damaged.
///
/// @param operands the places in the game's code that lead it to its tables
/// @param data its claims

record Specimen<V extends Record>(
    RomCodec<V> codec, RomBytes rom, Decoded<V> sound, List<Range> operands, List<Range> data) {
  /// A bank of expanded space that is full of a patch's code.
  static final int CODE_BANK = 0x2A;

  private static final Range CODE = Range.sized(CODE_BANK * RomBytes.BANK, RomBytes.BANK);

  /// As `offset:size`, by the codec's name.
  private static final Map<String, String> OPERANDS =
      Map.of(
          "rooms",
          "874C:3 B6CC:3 B5DD:3 B5E7:1 E6C2:3 E6C8:1 EBFB:3 EBF6:2 15AFA:3 15B01:3 15B0F:3 8896:2 15B16:3 15B24:3 88C1:2 394AB:3 394A6:2",
          "overworld maps",
          "1759E:3 175C9:3 176AC:3 1776C:3",
          "tile16s",
          "17457:3 2FAC4:3",
          "overworld entrances and holes",
          "DBD1A:3 DBD11:3 DBD60:3 DB89C:2 DB894:2 DB8B5:2",
          "hidden items",
          "DC8B9:3 DC8BF:1",
          "sprite lists",
          "4C4F0:2 4C504:2 4C4FA:2 4C298:2",
          "sprite properties",
          "6B82A:2 6B842:2 6B864:2",
          "graphics sheets",
          "6790:2 6795:2 679A:2",
          "messages",
          "753F5:2 753EF:1 75437:2 7543C:1 746ED:2");

  static final RomBytes HACK = hack();

  /// Every codec on the fixture, and those that have operands also on a hack.
  static final List<Specimen<?>> ALL = all();

  private static List<Specimen<?>> all() {

    var all = new ArrayList<Specimen<?>>();
    for (RomCodec<?> codec : Bench.codecsOnClassPath()) {
      all.add(of(codec, Fixture.ROM));
      if (OPERANDS.containsKey(codec.name())) {
        all.add(of(codec, HACK));
      }
    }
    return all;
  }

  private static <V extends Record> Specimen<V> of(RomCodec<V> codec, RomBytes rom) {
    Decoded<V> sound = codec.open(rom);
    List<Range> operands =
        Stream.ofNullable(OPERANDS.get(codec.name()))
            .flatMap(list -> Stream.of(list.split(" ", -1)))
            .map(text -> text.split(":", -1))
            .map(parts -> Range.sized(Integer.parseInt(parts[0], 16), Integer.parseInt(parts[1])))
            .toList();
    sound.checkPlaces();
    return new Specimen<>(codec, rom, sound, operands, sound.claims().runs());
  }

  /// A hack with code in expanded space, and with every table there that z3ed moves.
  private static RomBytes hack() {
    var random = new Random(1);
    var hack =
        new TestRom(
            RomBytes.of(Fixture.ROM.resized(2 * RomBytes.MIB))
                .with(CODE.start(), Bytes.generate(CODE.size(), _ -> random.nextInt(256))));
    var _ = hack.edit(new AddItem(), "--map 2 --x 9 --y 9 --item 1");
    var _ = hack.edit(new SetRoom(), "--room 5 --stairs4 0x77");
    return new Bench(new RoomCodec(), new MessageCodec(), new ItemCodec())
        .edit(hack.bytes(), Specimen::overfill);
  }

  private static void overfill(Transaction tx) {
    tx.put(Message.key(0x18C), Message.of("xq[V]".repeat(700)));
    for (int id = 0; id < 8; id++) {
      tx.put(
          Room.key(id),
          tx.get(Room.key(id))
              .edited(room -> {
                room.pitsHurt = true;
                room.pots.add(new Pot(1, 2, 2));
                room.blocks.add(new Block(4, 4));
                room.torches.add(new Torch(6, 6));
                room.spareChests.add(new ChestRecord(1, false));
              }));
    }
  }

  /// What the codec would be let to write in the damaged ROM, though it is neither its own nor
  /// padding. Throws [UserError] if the damage is noticed.
  Ranges trespass(Decoded<V> damaged) {
    Ranges claims = damaged.claims();
    damaged.checkPlaces();
    return claims.minus(Ranges.of(data)).filter(run -> !rom.isBlank(run));
  }

  Ranges trespass(RomBytes damaged) {
    return trespass(codec.open(damaged));
  }
}
