package z3ed.e2e.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.RomCodec;
import z3ed.dungeon.codec.RoomCodec;
import z3ed.dungeon.commands.AddChest;
import z3ed.dungeon.commands.Repair;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.codec.ItemCodec;
import z3ed.overworld.codec.Tile16Codec;
import z3ed.overworld.commands.AddItem;
import z3ed.sprite.SpriteList;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

/// That the targets of `distro/fuzz` still work, and what it has found.
class FuzzIT {
  private static final int SEEDS = 4;

  static Set<String> targets() {
    return Fuzz.TARGETS.keySet();
  }

  @ParameterizedTest
  @MethodSource("targets")
  void seedsAreSound(String name) {
    Target target = Fuzz.TARGETS.get(name).get();
    List<Bytes> seeds = target.seeds();
    for (int i = 1; i <= SEEDS; i++) {
      target.check(seeds.get(i * seeds.size() / SEEDS - 1));
    }
  }

  /// Each byte of each operand in turn, with tables at home and moved, and code all around.
  @Test
  void aDamagedOperandNeverLeadsAWriteIntoCode() {
    var random = new Random(1);
    int refused = 0;
    for (Specimen<?> specimen : Specimen.ALL) {
      for (Range operand : specimen.operands()) {
        for (int at = operand.start(); at < operand.end(); at++) {
          int sound = specimen.rom().u8(at);
          for (int value :
              List.of(Specimen.CODE_BANK, random.nextInt(256), sound ^ (1 << random.nextInt(8)))) {
            try {
              assertThat(specimen.trespass(specimen.rom().with(at, Bytes.of(value))))
                  .as("the %s, with %02X at %06X", specimen.codec().name(), value, at)
                  .isEqualTo(Ranges.NONE);
            } catch (UserError _) {
              refused++;
            }
          }
        }
      }
    }
    assertThat(refused).isGreaterThan(500);
  }

  /// Each sets one byte of an operand or a pointer.
  @ParameterizedTest
  @CsvSource({
    "0x00EBFC, 0x90, chest records",
    "0x00EBF7, 0x04, chest records",
    "0x0394AD, 0x05, rooms whose pits hurt",
    "0x015B02, 0x90, push blocks",
    "0x00B5E7, 0x05, room headers",
    "0x027503, 0x90, room headers",
    "0x00DB6A, 0x90, pot items",
    "0x00B6CE, 0x05, pointers to the doors"
  })
  void damageIsNamedAndNothingIsWritten(int at, int value, String table) {
    RomBytes damaged = Fixture.ROM.with(at, Bytes.of(value));
    String why = "for the %s, but that is code or other data".formatted(table);
    var rom = new TestRom(damaged);
    assertThatThrownBy(() -> rom.edit(new AddChest(), "--room 5 --x 12 --y 14 --item 1"))
        .hasMessageStartingWith("cannot write the rooms: a pointer or operand seems damaged")
        .hasMessageEndingWith(why);
    assertThat(new Bench(new RoomCodec()).validate(damaged))
        .singleElement()
        .satisfies(fault -> assertThat(fault.message()).endsWith(why));
    assertThat(rom.edit(new AddItem(), "--map 2 --x 9 --y 9 --item 1")).hasSize(1);
  }

  @Test
  void itemsAreNotWrittenOverPotsThatTheirOperandLeadsTo() {
    RomBytes damaged = Specimen.HACK.with(0x0DC8B9, Specimen.HACK.slice(0x00E6C2, 3));
    var bench = new Bench(new ItemCodec(), new RoomCodec());
    assertThatThrownBy(
            () -> bench.edit(damaged, tx -> tx.put(HiddenItems.key(2), new HiddenItems(List.of()))))
        .hasMessageContaining("which is not theirs");
  }

  /// ZScream keeps dungeon entrances there.
  @Test
  void movedTile16sAreNotWrittenToTheirOldPlace() {
    RomBytes damaged = Fixture.ROM.with(0x017D28, Bytes.of(0x3D)).with(0x017460, Bytes.of(0x3D));
    assertThatThrownBy(new Tile16Codec().open(damaged)::checkPlaces)
        .hasMessageContaining("0x078000-");
  }

  @Test
  void repairWritesNoDoorPointersOverCode() {
    var rom = new TestRom(Fixture.ROM.with(0x00B6CE, Bytes.of(0x05)));
    assertThatThrownBy(() -> rom.edit(new Repair(), "")).hasMessageContaining("seems damaged");
  }

  @Test
  void itemsThatHaveMovedLeaveWhatAStrayPointerLeadsTo() {
    var moved = new TestRom();
    var _ = moved.edit(new AddItem(), "--map 2 --x 9 --y 9 --item 1");
    int table = moved.bytes().follow(0x0DC8B9);
    assertThat(table).isGreaterThan(RomBytes.MIB);
    int place = table / RomBytes.BANK * RomBytes.BANK + 0x7F00;
    Bytes code = Bytes.of(0x22, 0x04, 0x01, 0xFF, 0xFF);
    var rom =
        new TestRom(moved.bytes().with(place, code).with(table + 2 * 0x3F, Bytes.words(0xFF00)));
    assertThat(rom.edit(new AddItem(), "--map 2 --x 11 --y 9 --item 1")).hasSize(1);
    assertThat(rom.bytes().slice(place, code.size())).isEqualTo(code);
  }

  @Test
  void aPointerIntoItsOwnTableIsNamedAsTheLikelyCause() {
    var bench = new Bench(Bench.codecsOnClassPath().toArray(RomCodec<?>[]::new));
    RomBytes damaged = Fixture.ROM.with(0x04C881, Bytes.of(0));
    assertThatThrownBy(() ->
            bench.edit(
                damaged, tx -> tx.put(SpriteList.ofArea(0, 0), new SpriteList(List.of(), 0))))
        .isInstanceOfSatisfying(
            UserError.class,
            e -> assertThat(e.hints().getLast()).contains("leads into other data"));
  }

  @Test
  void anAreasEmptyListCannotBeSorted() {
    var bench = new Bench(Bench.codecsOnClassPath().toArray(RomCodec<?>[]::new));
    assertThatThrownBy(() ->
            bench.edit(
                Fixture.ROM, tx -> tx.put(SpriteList.ofArea(0, 0), new SpriteList(List.of(), 2))))
        .hasMessageContaining("only a room's sprites can be sorted");
  }
}
