package z3ed.dungeon.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class RandomEditsTest {
  private static final Map<Integer, Integer> HOMES =
      Map.of(
          Console.HEADERS,
          0x27502,
          Console.CHESTS,
          0xE96E,
          Console.POTS,
          0xDB69,
          Console.BLOCKS,
          0x271DE,
          Console.TORCHES,
          0x2736A,
          Console.PITS,
          0x190C);

  private final Bench bench = new Bench(new RoomCodec());

  /// Without `mayGrow`, edits that do not fit are refused, and the others squeeze in by repacking.
  @ParameterizedTest
  @CsvSource({"1, true", "2, false"})
  void aPlainModelAgreesAfterEachEdit(long seed, boolean mayGrow) {
    var random = new Random(seed);
    RomBytes rom = Fixture.ROM;
    var model = new ArrayList<>(rooms(rom));
    List<List<Integer>> spareDoors = spareDoors(rom);
    var moved = new HashSet<Integer>();
    int done = 0;
    for (int round = 0; round < 200; round++) {
      var edits = new TreeMap<Integer, Room>();
      for (int n = 1 + random.nextInt(3); n > 0; n--) {
        int id = random.nextInt(Room.COUNT);
        edits.put(id, vary(model.get(id), random));
      }
      Draft draft = bench.draft(rom, mayGrow);
      edits.forEach((id, room) -> draft.put(Room.key(id), room));
      try {
        rom = draft.finish();
      } catch (UserError e) {
        assertThat(e)
            .hasMessageFindingMatch(
                mayGrow
                    ? "over the limit|no room for the (torches|push blocks)"
                    : "over the limit|bytes? needed, \\d+ free");
        continue;
      }
      done++;
      edits.forEach(model::set);
      assertThat(rooms(rom).equals(model)).as("round %d", round).isTrue();
      var console = new Console(rom);
      edits.forEach(console::assertSees);
      assertThat(spareDoors(rom)).isEqualTo(spareDoors);
      HOMES.keySet().stream()
          .filter(operand -> console.rom().follow(operand) != HOMES.get(operand))
          .forEach(moved::add);
    }
    for (int id = 0; id < Room.COUNT; id++) {
      new Console(rom).assertSees(id, model.get(id));
    }
    assertThat(done).isGreaterThan(mayGrow ? 150 : 50);
    assertThat(moved).isEqualTo(mayGrow ? HOMES.keySet() : Set.of());
    assertThat(bench.validate(rom))
        .noneMatch(finding -> finding.severity() == Finding.Severity.FAULT);
    assertThat(bench.diff(Fixture.ROM, rom)).noneMatch(change -> change.entry().equals(Change.RAW));
  }

  private List<Room> rooms(RomBytes bytes) {
    Rom rom = bench.open(bytes);
    return rom.keys(Room.class).stream().map(rom::get).toList();
  }

  private static List<List<Integer>> spareDoors(RomBytes rom) {
    return IntStream.range(Room.COUNT, Streams.SLOTS).mapToObj(new Console(rom)::doors).toList();
  }

  static Room vary(Room old, Random random) {
    int x = random.nextInt(60);
    int y = random.nextInt(60);
    boolean lower = random.nextBoolean();
    return old.edited(room -> {
      switch (random.nextInt(14)) {
        case 0, 1 ->
            room.objects.add(
                new RoomObject(
                    random.nextInt(0x90), x, y, random.nextInt(16), 1 + random.nextInt(3)));
        case 2 ->
            room.objects.addFirst(
                new RoomObject(RoomObject.CHEST, x, y, 0, 1).holding(random.nextInt(0x4C)));
        case 3 -> room.doors.add(new Door(0, List.of(Door.Wall.values()).get(x % 4), y % 12));
        case 4 -> room.pots.add(new Pot(1 + x % 12, x, y, lower, 0));
        case 5 -> room.torches.add(new Torch(x, y, lower, x < y, 0));
        case 6 -> room.blocks.add(new Block(x, y, lower, x < y, 0));
        case 7 -> room.pitsHurt = !room.pitsHurt;
        case 8 ->
            room.header =
                RoomHeader.of(
                    RomBytes.of(room.header.bytes())
                        .with(7 + x % 7, Bytes.of(random.nextInt(256))));
        case 9 -> room.message = random.nextInt(0x180);
        case 10 -> room.pots.replaceAll(pot -> pot.at(x, pot.y(), lower));
        case 11 -> room.objects.removeIf(_ -> random.nextInt(8) == 0);
        default ->
            Stream.of(room.doors, room.pots, room.torches, room.blocks)
                .filter(list -> !list.isEmpty() && random.nextBoolean())
                .forEach(List::removeFirst);
      }
    });
  }
}
