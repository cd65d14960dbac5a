package z3ed.overworld.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.Header;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.Hacks;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.Tile16;
import z3ed.overworld.codec.ItemCodec;
import z3ed.overworld.codec.MapCodec;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

/// ROMs that other editors have rearranged.
class HacksTest {
  private static List<Row> items(TestRom rom, String arguments) {
    return rom.query(new ListItems(), arguments).items();
  }

  @Test
  void zscreamsItemsReadAsTheGameDoesAndStayInPlaceWhileTheyFit() {
    var rom = new TestRom(Hacks.savedByZScream());
    assertThat(items(rom, "")).isEqualTo(items(new TestRom(), ""));
    rom.edit(new RemoveItem(), "--map 9 --index 0");
    rom.edit(new AddItem(), "--map 9 --x 1 --y 2 --item 1");
    assertThat(rom.bytes().follow(0x0DC8B9)).isEqualTo(0x0DC2F9);
    assertThat(items(rom, "--map 0").getLast())
        .extracting(Row::areaX, Row::areaY)
        .containsExactly(33, 34);
    assertThatThrownBy(() -> rom.edit(new AddItem(), "--map 9 --x 2 --y 2 --item 1"))
        .hasMessageContaining(
            "ZScream has saved this ROM, and would misread it with its hidden items");
  }

  @Test
  void zscreamsExtraTile16sHaveNoSecondType() {
    var rom = new TestRom(Hacks.savedByZScream());
    rom.edit(new SetTile16(), "--tile 0xFFF --like 0x36");
    assertThat(rom.bytes().slice(0x1EFFF8, 8)).isEqualTo(Fixture.ROM.slice(0x078000 + 8 * 0x36, 8));
    assertThat(rom.get(Tile16.key(0xFFF)).type()).isNull();
  }

  @Test
  void version2HasOnlyTheTablesThatAreSwitchedOn() {
    var rom = new TestRom(Hacks.version2());
    rom.edit(new SetArea(), "--map 9 --backdrop FF0000 --sheets 0xFF,9,9,9,9,9,9,9 --palette 3");
    for (int map : List.of(0, 1, 8, 9)) {
      assertThat(rom.bytes().u16(0x140000 + 2 * map)).isEqualTo(0x001F);
      assertThat(rom.bytes().u8(0x140480 + 8 * map + 7)).isEqualTo(9);
      assertThat(rom.bytes().u8(0x007D1C + map)).isEqualTo(3);
    }
    assertThat(rom.query(new DescribeMap(), "--map 1").sheets())
        .containsExactly(1, 9, 9, 9, 9, 9, 9, 9);
    assertThatThrownBy(() -> rom.edit(new SetArea(), "--map 0 --mosaic 1"))
        .hasMessageContaining("switched on");
    rom.edit(new SetArea(), "--map 0 --graphics 1");
    assertThat(rom.warnings).singleElement().asString().contains("own sheets");
  }

  @Test
  void version3HasWideAndTallAreas() {
    var rom = new TestRom(Hacks.version3());
    assertThat(rom.query(new DescribeMap(), "--map 0x41").areaMaps()).containsExactly(0x40, 0x41);
    assertThat(rom.query(new DescribeMap(), "--map 0x4A").areaMaps()).containsExactly(0x42, 0x4A);
    assertThat(rom.query(new DescribeMap(), "--map 0x48").areaMaps()).containsExactly(0x48);

    rom.edit(new MoveExit(), "--index 0 --to-map 0x41 --to-x 31 --to-y 31");
    assertThat(rom.get(Exit.ofExit(0)))
        .extracting(Exit::area, Exit::scrollX, Exit::scrollY)
        .containsExactly(Hacks.WIDE, 768, 286);
    rom.edit(new MoveHole(), "--index 0 --to-map 0x4A --to-x 1 --to-y 2");
    assertThat(rom.get(Entrance.ofHole(0)))
        .extracting(Entrance::area, Entrance::y)
        .containsExactly(Hacks.TALL, 34);
    rom.edit(new AddSprite(), "--map 0x4A --x 1 --y 2 --sprite 8 --state 0");
    assertThat(rom.bytes().slice(rom.bytes().follow(0x141438 + 2 * Hacks.TALL, 9), 4))
        .isEqualTo(Bytes.of(34, 1, 8, 0xFF));
  }

  @Test
  void version3IsWrittenAtItsNewPlacesOnly() {
    RomBytes before = Hacks.version3();
    var rom = new TestRom(before);
    assertThat(items(rom, "--world light")).isEqualTo(items(new TestRom(), "--world light"));
    assertThat(rom.query(new DescribeMap(), "--map 0x82"))
        .extracting("graphics", "palette")
        .containsExactly(42, 0x82 % 31);

    rom.edit(new SetArea(), "--map 0x4A --palette 1 --sign 0x123");
    rom.edit(new SetArea(), "--map 0x82 --graphics 1 --sprite-graphics 9 --sprite-palette 9");
    assertThat(
            before.differences(rom.bytes()).minus(Header.CHECKSUM).runs().stream()
                .map(Range::start))
        .containsExactly(0x0166E3, 0x016703, 0x016823, 0x04C677, 0x04C67F, 0x14187C, 0x14188C);

    rom.edit(new RemoveItem(), "--map 0 --index 0");
    rom.edit(new RemoveItem(), "--map 0 --index 0");
    rom.edit(new AddItem(), "--map 0x9F --x 1 --y 0 --item 0x86");
    RomBytes after = rom.bytes();
    assertThat(after.slice(after.follow(0x012784 + 2 * 0x9F, after.u8(0x0DC8BF)), 5))
        .isEqualTo(Bytes.of(2, 0, 0x86, 0xFF, 0xFF));
    assertThat(after.u16(0x012644 + 2 * 0x9F)).isEqualTo(2);
    assertThat(after.slice(0x016DC5, 256)).isEqualTo(before.slice(0x016DC5, 256));
  }

  @Test
  void version3KeepsItsTableWhenTheListsMove() {
    var bench = new Bench(new ItemCodec());
    var many = new HiddenItems(Collections.nCopies(200, new HiddenItem(1, 2, 3, 0)));
    RomBytes rom = bench.edit(Hacks.version3(), tx -> tx.put(HiddenItems.key(0x9F), many));
    assertThat(rom.follow(0x0DC8B9)).isEqualTo(0x012784);
    assertThat(rom.follow(0x012784 + 2 * 0x9F, rom.u8(0x0DC8BF))).isGreaterThan(RomBytes.MIB);
    assertThat(bench.diff(Hacks.version3(), rom))
        .allMatch(change -> change.entry().equals("overworld/items/0x9F"));
  }

  @Test
  void entrancesAreFoundThroughTheirOperands() {
    RomBytes moved =
        Fixture.ROM
            .with(0x0DB35F, Bytes.generate(0x400, _ -> 0xFF).resized(0x4A1))
            .with(0x0DB35F, Fixture.ROM.slice(0x0DBA71, 258))
            .with(0x0DB55F, Fixture.ROM.slice(0x0DB96F, 258))
            .with(0x0DB75F, Fixture.ROM.slice(0x0DBB73, 129))
            .with(0x0DBD11, SnesAddress.of(0x0DB35F).bytes())
            .with(0x0DBD1A, SnesAddress.of(0x0DB55F).bytes())
            .with(0x0DBD60, SnesAddress.of(0x0DB75F).bytes())
            .with(0x0DBD07, Bytes.of(0xA2, 0x40, 0x01));
    var rom = new TestRom(moved);
    assertThat(rom.query(new ListEntrances(), "").entrances())
        .hasSize(160)
        .startsWith(new TestRom().query(new ListEntrances(), "").entrances().toArray(Row[]::new));
    String move = "--index 159 --to-map 2 --to-x 1 --to-y 1";
    assertThatThrownBy(() -> rom.edit(new MoveEntrance(), move)).hasMessageContaining("unused");
    rom.edit(new MoveEntrance(), move + " --leads-to 7");
    assertThat(rom.bytes().u8(0x0DB75F + 159)).isEqualTo(7);
    assertThat(rom.bytes().u16(0x0DB35F + 2 * 159)).isEqualTo(0x82);
  }

  @Test
  void yazes256EntrancesNeedNotResembleTheGames() {
    var rom =
        new TestRom(
            Fixture.ROM
                .with(0x0DB1E0, Fixture.ROM.slice(0x0DB800, 95))
                .with(0x0DB894, Bytes.words(0xB1E0))
                .with(0x0DB89C, Bytes.words(0xB1E0 + 38))
                .with(0x0DB8B5, Bytes.words(0xB1E0 + 76))
                .with(0x0DB35F, Bytes.generate(0x200, _ -> 0xFF).resized(0x500))
                .with(0x0DBD11, SnesAddress.of(0x0DB35F).bytes())
                .with(0x0DBD1A, SnesAddress.of(0x0DB55F).bytes())
                .with(0x0DBD60, SnesAddress.of(0x0DB75F).bytes())
                .with(0x0DBD07, Bytes.of(0xA2, 0x00, 0x02)));
    rom.edit(new MoveEntrance(), "--index 255 --to-map 2 --to-x 1 --to-y 1 --leads-to 7");
    assertThat(rom.bytes().u8(0x0DB75F + 255)).isEqualTo(7);
  }

  @Test
  void hyruleMagicMayHavePushedAMapAmongTheRooms() {
    int pointer = 0x01794D + 3 * 5;
    RomBytes pushed =
        Fixture.ROM
            .with(0x0F8780, Fixture.ROM.slice(Fixture.ROM.follow(pointer), 0x200))
            .with(pointer, SnesAddress.of(0x0F8780).bytes());
    var bench = new Bench(new MapCodec());
    assertThat(bench.validate(pushed)).singleElement().asString().contains("seems damaged");
    assertThat(bench.validate(pushed.with(0x017F8C, Bytes.utf8("Z3ED")))).isEmpty();
  }

  @Test
  void aPatchedPartIsRefusedByNameAndBlocksNoOther() {
    var rom = new TestRom(Fixture.ROM.with(0x0DC8B8, Bytes.of(0x22)));
    assertThatThrownBy(() -> items(rom, "--map 0"))
        .hasMessageContainingAll("hidden items", "a patch", "0x0DC8B8");
    assertThat(rom.query(new DescribeMap(), "--map 0").sprites().getFirst()).isNotEmpty();
    assertThat(rom.warnings).singleElement().asString().startsWith("items are left out");
    assertThat(rom.edit(new SetArea(), "--map 0 --sign 1")).hasSize(1);
  }
}
