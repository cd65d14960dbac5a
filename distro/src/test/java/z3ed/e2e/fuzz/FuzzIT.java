package z3ed.e2e.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.dungeon.commands.AddPot;
import z3ed.dungeon.commands.SetRoom;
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

  /// Each sets the high byte of a pointer, so that it leads into code.
  @ParameterizedTest
  @CsvSource({
    "0x0DC36D, 0xFF, 0x0DFF00, item",
    "0x0DC31E, 0xB7, 0x0DB700, item",
    "0x00DB6A, 0x90, 0x009000, pot",
    "0x027503, 0x90, 0x021000, header"
  })
  void movingATableLeavesWhatAStrayPointerLeadsTo(int pointer, int value, int page, String table) {
    // A short list, or a header, wherever in the page it starts.
    var code = Range.sized(page, 0x100);
    RomBytes damaged = Fixture.ROM.with(pointer, Bytes.of(value));
    var rom = new TestRom(damaged);
    List<Change> changes =
        switch (table) {
          case "item" -> rom.edit(new AddItem(), "--map 2 --x 9 --y 9 --item 1");
          case "pot" -> rom.edit(new AddPot(), "--room 5 --x 12 --y 14 --item 1 --item-only");
          default -> rom.edit(new SetRoom(), "--room 5 --stairs4 0x77");
        };
    assertThat(changes).hasSize(1);
    assertThat(rom.bytes().slice(code)).isEqualTo(damaged.slice(code));
  }

  @Test
  void itemsThatHaveMovedLeaveWhatAStrayPointerLeadsToToo() {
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
