package z3ed.overworld.codec;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rats;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class ItemCodecTest {
  private static final int TABLE_OPERAND = 0x0DC8B9;
  private static final int BANK = 0x0DC8BF;
  private static final HiddenItem HEART = new HiddenItem(0x0B, 3, 4, 0);

  private final Bench bench = new Bench(new ItemCodec());

  /// What the game finds for `map`, by its own steps: each item's position word and id.
  private static List<List<Integer>> found(RomBytes rom, int map) {
    var items = new ArrayList<List<Integer>>();
    for (int at = rom.follow(rom.follow(TABLE_OPERAND) + 2 * map, rom.u8(BANK));
        rom.u16(at) != 0xFFFF;
        at += 3) {
      items.add(List.of(rom.u16(at), rom.u8(at + 2)));
    }
    return items;
  }

  private static Consumer<Transaction> change(int area, Consumer<List<HiddenItem>> edit) {
    return tx -> {
      var items = new ArrayList<>(tx.get(HiddenItems.key(area)).items());
      edit.accept(items);
      tx.put(HiddenItems.key(area), new HiddenItems(items));
    };
  }

  /// Case 6.
  @Test
  void oneMoreInAFullTableRelocatesOrSaysWhatItNeedsAndAMoveNeedsNoRoom() {
    Draft fixed = bench.draft(Fixture.ROM, false);
    change(2, items -> items.add(HEART)).accept(fixed);
    assertThatThrownBy(fixed::finish)
        .hasMessage("no room for the hidden items: 1444 bytes needed, 1443 free");

    RomBytes grown = bench.edit(Fixture.ROM, change(2, items -> items.add(HEART)));
    assertThat(grown.follow(TABLE_OPERAND)).isGreaterThan(RomBytes.MIB);
    assertThat(found(grown, 2)).hasSize(5).endsWith(List.of(4 * 0x80 + 3 * 2, 0x0B));
    assertThat(grown.isAll(0xFF, ItemLists.HOME)).isTrue();
    assertThat(bench.diff(Fixture.ROM, grown)).hasSize(1);

    RomBytes moved =
        bench.edit(Fixture.ROM, change(2, items -> items.set(0, items.getFirst().at(3, 4))));
    assertThat(Fixture.ROM.differences(moved).minus(Header.CHECKSUM))
        .isEqualTo(Ranges.of(Range.sized(0x0DC41C, 2)));
  }

  @Test
  void whatARemovalFreesIsUsedAgain() {
    RomBytes fewer = bench.edit(Fixture.ROM, change(0, List::removeLast));

    RomBytes refilled = bench.edit(fewer, change(2, items -> items.add(HEART)));
    assertThat(refilled.size()).isEqualTo(RomBytes.MIB);
    assertThat(found(refilled, 2)).hasSize(5);
  }

  @Test
  void areasThatShareAListAreParted() {
    RomBytes shared = Fixture.ROM.with(0x0DC2F9 + 2 * 7, Fixture.ROM.slice(0x0DC2F9 + 2 * 2, 2));
    RomBytes edited = bench.edit(shared, change(7, items -> items.set(0, HEART)));
    assertThat(found(edited, 2)).isEqualTo(found(Fixture.ROM, 2));
    assertThat(found(edited, 7).getFirst()).containsExactly(0x206, 0x0B);
  }

  @Test
  void theTableOfWallsFollowsTheWall() {
    RomBytes walled =
        bench.edit(Fixture.ROM, change(0, items -> items.set(0, new HiddenItem(0x86, 6, 56, 0))));
    assertThat(Stream.of(0, 1, 8, 9).map(map -> walled.u16(0x016DC5 + 2 * map)))
        .containsOnly(0x1C0C);
    assertThat(bench.edit(walled, change(0, List::removeFirst)).u16(0x016DC5)).isZero();
    RomBytes two =
        bench.edit(walled, change(0, items -> items.set(1, new HiddenItem(0x86, 1, 1, 0))));
    assertThat(bench.validate(two)).singleElement().asString().contains("2 walls to bomb");
  }

  @Test
  void moreThanABankIsRefused() {
    assertThatThrownBy(() ->
            bench.edit(
                Fixture.ROM, change(0, items -> items.addAll(Collections.nCopies(11_000, HEART)))))
        .hasMessageContaining("the one bank that they must lie in");
  }

  @Test
  void listsThatRunOverTheCodeAreAFault() {
    RomBytes overrun =
        Fixture.ROM
            .with(0x0DC89A, Bytes.of(0, 0, 1, 0xFF, 0xFF))
            .with(0x0DC2F9 + 2 * 2, Bytes.words(0xC89A));
    assertThat(bench.validate(overrun)).singleElement().asString().contains("past their end");
  }

  @Test
  void randomEditsAgreeWithAPlainModel() {
    var random = new Random(4);
    List<Integer> areas =
        bench.open(Fixture.ROM).keys(HiddenItems.class).stream().map(Key::id).toList();
    var model = new HashMap<Integer, List<List<Integer>>>();
    areas.forEach(area -> model.put(area, found(Fixture.ROM, area)));
    RomBytes rom = Fixture.ROM;
    var sizes = new HashSet<Integer>();
    for (int step = 0; step < 150; step++) {
      int area = areas.get(random.nextInt(areas.size()));
      var item = new HiddenItem(random.nextInt(0x17), random.nextInt(32), random.nextInt(32), 0);
      List<Integer> stored = List.of(0x80 * item.y() + 2 * item.x(), item.id());
      List<List<Integer>> plain = requireNonNull(model.get(area));
      int index = random.nextInt(plain.size() + 1);
      // It shrinks at first, and then grows.
      if (index == plain.size() || (step > 30 && random.nextBoolean())) {
        plain.add(index, stored);
        rom = bench.edit(rom, change(area, items -> items.add(index, item)));
      } else if (random.nextInt(3) == 0) {
        plain.set(index, stored);
        rom = bench.edit(rom, change(area, items -> items.set(index, item)));
      } else {
        plain.remove(index);
        rom = bench.edit(rom, change(area, items -> items.remove(index)));
      }
      sizes.add(rom.size());
      for (int map = 0; map < 0x80; map++) {
        assertThat(found(rom, map))
            .isEqualTo(model.get(map / 0x40 * 0x40 + rom.u8(0x0125EC + map % 0x40)));
      }
    }
    assertThat(sizes).containsExactlyInAnyOrder(RomBytes.MIB, 2 * RomBytes.MIB);
    assertThat(Rats.scan(rom)).as("no old block is left behind").hasSize(1);
    assertThat(bench.diff(Fixture.ROM, rom)).noneMatch(change -> change.entry().equals(Change.RAW));
  }
}
