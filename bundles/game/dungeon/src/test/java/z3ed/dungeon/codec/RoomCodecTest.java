package z3ed.dungeon.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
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
import z3ed.testkit.CodecLaws;
import z3ed.testkit.Fixture;

class RoomCodecTest {
  private static final int EMPTY = 15;
  private static final RoomObject CHEST = new RoomObject(RoomObject.CHEST, 10, 12, 0, 1);

  private final Bench bench = new Bench(new RoomCodec(), new EntranceCodec());
  private RomBytes rom = Fixture.ROM;

  private Room room(int id) {
    return bench.open(rom).get(Room.key(id));
  }

  /// Also checks that nothing but that room changes, and that the game would see it.
  private Draft edit(int id, boolean mayGrow, Consumer<Room.Parts> change) {
    Room wanted = room(id).edited(change);
    Draft draft = bench.draft(rom, mayGrow);
    draft.put(Room.key(id), wanted);
    RomBytes edited = draft.finish();
    assertThat(bench.diff(rom, edited)).map(Change::entry).containsOnly(Room.key(id).path());
    rom = edited;
    new Console(rom).assertSees(id, wanted);
    return draft;
  }

  private Draft edit(int id, Consumer<Room.Parts> change) {
    return edit(id, true, change);
  }

  private void patch(int offset, Bytes bytes) {
    rom = rom.with(offset, bytes);
  }

  private int firstRoomWith(Predicate<Room> test) {
    Rom all = bench.open(rom);
    return all.keys(Room.class).stream()
        .filter(key -> test.test(all.get(key)))
        .findFirst()
        .orElseThrow()
        .id();
  }

  @Test
  void keepsTheLaws() {
    CodecLaws.check(new RoomCodec(), Fixture.ROM, RandomEditsTest::vary);
  }

  @Test
  void anObjectIsStoredAsTheGameReadsIt() {
    edit(
        EMPTY,
        room -> {
          room.floor1 = 1;
          room.floor2 = 2;
          room.layout = 7;
          room.objects.addAll(
              List.of(
                  new RoomObject(0x021, 5, 6, 9, 1),
                  new RoomObject(0x123, 37, 22, 0, 2),
                  new RoomObject(0xFAF, 8, 9, 0, 3)));
          room.doors.add(new Door(0x1C, Door.Wall.WEST, 4));
        });
    assertThat(rom.slice(new Console(rom).stream(EMPTY), 21))
        .hasToString("211C" + "161921FFFF" + "FE55A3FFFF" + "2327FAF0FF421CFFFF");
  }

  @ParameterizedTest
  @CsvSource({
    "0x021, 63, 5, 0",
    "0xFAF, 63, 5, 0",
    "0x021, 60, 63, 3",
    "0xF8C, 60, 63, 0",
    "0x100, 63, 60, 0"
  })
  void anObjectThatWouldReadAsSomethingElseIsRefused(int id, int x, int y, int size) {
    assertThatThrownBy(() -> edit(5, room -> room.objects.add(new RoomObject(id, x, y, size, 1))))
        .hasMessageContaining("cannot store object");
  }

  @Test
  void aRoomThatSharesItsStreamGetsItsOwn() {
    int twin = Fixture.expected("/dungeon/traps/twin_rooms/0/1").asInt();
    int stream = new Console(rom).stream(twin);
    edit(Fixture.expected("/dungeon/traps/twin_rooms/0/0").asInt(), room -> room.floor1 ^= 1);
    assertThat(new Console(rom).stream(twin)).isEqualTo(stream);
  }

  @Test
  void theSpareSlotsKeepTheirDoorsWhenTheirRoomChanges() {
    List<List<Integer>> before =
        IntStream.range(296, 320).mapToObj(new Console(rom)::doors).toList();
    edit(
        Fixture.expected("/dungeon/traps/room_behind_spare_slots").asInt(),
        room -> room.objects.subList(0, 9).clear());
    assertThat(IntStream.range(296, 320).mapToObj(new Console(rom)::doors)).isEqualTo(before);
  }

  @Test
  void bitsOfAHeaderThatAnEditDoesNotNameSurvive() {
    // Room 0 stores 7 bytes, so this is also byte 0 of room 1.
    patch(Fixture.expected("/dungeon/placement/header/0").asInt() + 7, Bytes.of(0x03));
    var before = new Console(rom);
    edit(
        0,
        room ->
            room.header = RoomHeader.of(RomBytes.of(room.header.bytes()).with(1, Bytes.of(0x21))));
    assertThat(rom.size()).as("no other room covers that byte").isEqualTo(RomBytes.MIB);
    edit(
        1,
        room ->
            room.header = RoomHeader.of(RomBytes.of(room.header.bytes()).with(1, Bytes.of(0x22))));
    assertThat(rom.follow(Console.HEADERS)).isEqualTo(0x110000);
    for (int id = 0; id < Room.COUNT; id++) {
      assertThat(rom.follow(0x110000 + 2 * id, 0x22)).isEqualTo(0x110280 + 14 * id);
      assertThat(new Console(rom).header(id))
          .isEqualTo(
              id > 1
                  ? before.header(id)
                  : RomBytes.of(before.header(id)).with(1, Bytes.of(0x21 + id)).slice(0, 14));
    }
  }

  @Test
  void aShortHeaderMayEndItsBankAndTheCodeAfterItStays() {
    Bytes code = rom.slice(0x028000, 7);
    patch(0x027FF9, Bytes.of(0, 1, 2, 3, 4, 5, 6));
    patch(0x027502 + 2 * 5, Bytes.words(0xFFF9));
    Bytes whole = Bytes.generate(14, i -> i);
    assertThat(room(5).header().bytes()).isEqualTo(whole.slice(0, 7).resized(14));
    edit(5, room -> room.header = RoomHeader.of(whole));
    assertThat(rom.slice(0x028000, 7)).isEqualTo(code);
  }

  @Test
  void hyruleMagicMayHavePushedARoomAmongTheMenus() {
    Room before = room(5);
    patch(0x066200, rom.slice(new Console(rom).stream(5), 0x400));
    patch(0x0F8000 + 3 * 5, SnesAddress.of(0x066200).bytes());
    assertThatThrownBy(() -> edit(5, room -> room.objects.removeLast()))
        .hasMessageContaining("seems damaged");
    patch(0x017F8C, Bytes.utf8("Z3ED"));
    assertThat(room(5)).isEqualTo(before);
    edit(5, room -> room.objects.removeLast());
  }

  static Stream<Consumer<Room.Parts>> additions() {
    return Stream.of(
        room -> room.objects.add(CHEST.holding(1)),
        room -> room.pots.add(new Pot(1, 2, 3)),
        room -> room.blocks.add(new Block(2, 3)),
        room -> room.torches.addAll(List.of(new Torch(2, 3), new Torch(4, 3))),
        room -> room.pitsHurt = true);
  }

  @ParameterizedTest
  @MethodSource("additions")
  void aFullTableMovesOrNamesWhatItNeeds(Consumer<Room.Parts> addition) {
    int id = firstRoomWith(room -> room.objects().isEmpty() && !room.pitsHurt());
    assertThatThrownBy(() -> edit(id, false, addition))
        .hasMessageMatching("no room for the .*: \\d+ bytes needed, \\d+ free");
    edit(id, addition);
    assertThat(rom.size()).isEqualTo(2 * RomBytes.MIB);
  }

  @Test
  void movingNeedsNoRoom() {
    edit(
        firstRoomWith(room -> !room.pots().isEmpty()),
        false,
        room -> room.pots.replaceAll(pot -> pot.at(1, pot.y(), true)));
    edit(
        firstRoomWith(room -> !room.torches().isEmpty()),
        false,
        room -> room.torches.replaceAll(torch -> torch.at(1, torch.y(), true)));
    edit(
        firstRoomWith(room -> !room.blocks().isEmpty()),
        false,
        room -> room.blocks.replaceAll(block -> block.at(1, block.y(), true)));
    edit(5, false, room -> room.objects.replaceAll(object -> object.at(1, 1, object.layer())));
    assertThat(bench.open(rom).keys(Room.class))
        .allMatch(
            key -> new Console(rom).stream(key.id()) == new Console(Fixture.ROM).stream(key.id()));
  }

  @Test
  void aTableThatLeavesItsPlaceSaysWhereTo() {
    assertThat(
            edit(
                    EMPTY,
                    room ->
                        IntStream.range(0, 16).forEach(x -> room.pots.add(new Pot(1, 2 * x, 8))))
                .notes())
        .contains("The pot items move to %s.".formatted(Numbers.hex(rom.follow(0xE6C2), 6)));
    assertThat(edit(EMPTY, room -> room.objects.add(CHEST.holding(7))).notes())
        .contains(
            "The chest records move to %s.".formatted(Numbers.hex(rom.follow(Console.CHESTS), 6)));
  }

  @Test
  void aRuleThatTheCleanGameMayBreakStopsAnEditButOnlyWarnsOfWhatIsThere() {
    var stars =
        Bytes.join(
            IntStream.range(0, 9)
                .mapToObj(i -> new RoomObject(0x11F, 2 * i, 8, 0, 1).bytes())
                .toList());
    edit(
        EMPTY,
        room ->
            IntStream.range(0, 9)
                .forEach(i -> room.objects.add(new RoomObject(0x11E, 2 * i, 8, 0, 1))));
    patch(rom.follow(0xF8000 + 3 * EMPTY) + 2, stars);
    assertThat(bench.validate(rom))
        .containsExactly(
            Finding.warning(
                "dungeon/room/0x00F",
                "active star tile number 9 is over the limit of 8 in a room"));
    assertThatThrownBy(
            () -> edit(EMPTY, room -> room.objects.add(new RoomObject(0x11F, 8, 20, 0, 1))))
        .hasMessageContaining("number 10");
  }

  @Test
  void the169thChestIsAnnouncedAndTheTableGoesHomeAgain() {
    assertThat(edit(EMPTY, room -> room.objects.add(CHEST.holding(7))).notes())
        .anyMatch(note -> note.contains("a 169th chest"));
    assertThat(rom.u16(0xEBF6)).isEqualTo(169 * 3);
    edit(EMPTY, room -> room.objects.clear());
    assertThat(rom.follow(Console.CHESTS)).isEqualTo(0xE96E);
    assertThat(rom.slice(0xE96E, 504)).isEqualTo(Fixture.ROM.slice(0xE96E, 504));
  }

  @Test
  void theGamesCopyOfTheBlocksIsTheirLimit() {
    List<Block> blocks = IntStream.range(0, 15).mapToObj(i -> new Block(2 * i, 8)).toList();
    edit(EMPTY, room -> room.blocks.addAll(blocks));
    edit(21, room -> room.blocks.addAll(blocks.subList(0, 14)));
    assertThatThrownBy(() -> edit(21, room -> room.blocks.add(blocks.getLast())))
        .hasMessage("no room for the push blocks: 4 more bytes needed, 0 free");
    edit(21, room -> room.blocks.set(0, blocks.getLast()));
  }

  @Test
  void emptiedTablesStillEndWhereTheGameLooks() {
    rom =
        bench.edit(
            rom,
            tx ->
                tx.keys(Room.class)
                    .forEach(key ->
                        tx.put(
                            key,
                            tx.get(key)
                                .edited(room -> {
                                  Stream.of(
                                          room.objects,
                                          room.doors,
                                          room.pots,
                                          room.torches,
                                          room.blocks)
                                      .forEach(List::clear);
                                  room.pitsHurt = false;
                                }))));
    assertThat(List.of(rom.u16(0xEBF6), rom.u16(0x8896), rom.u16(0x88C1), rom.u16(0x394A6)))
        .containsExactly(3, 4, 4, 0);
    new Console(rom).assertSees(0, room(0));
    edit(0, false, room -> additions().forEach(addition -> addition.accept(room)));
  }

  @Test
  void chestsAndRecordsThatDoNotMatchSurviveAndAreWarnedOf() {
    int loser = Fixture.ROM.u16(0xE96E);
    patch(0xE96E, Bytes.words(0x8000 | EMPTY));
    assertThat(bench.validate(rom))
        .allMatch(finding -> finding.severity() == Finding.Severity.WARNING)
        .map(Finding::message)
        .satisfiesExactly(
            first -> assertThat(first).contains("has no chest"),
            second -> assertThat(second).contains("has no record"));
    edit(loser, room -> room.floor1 ^= 1);
    edit(EMPTY, room -> room.floor1 ^= 1);
    assertThat(rom.slice(0xE96E, 3)).isEqualTo(Bytes.of(EMPTY, 0x80, 8));
    assertThatThrownBy(() -> edit(loser, room -> room.objects.add(CHEST.at(1, 1, 3).holding(1))))
        .hasMessageContaining("would take that of a later chest");
  }

  @Test
  void anEditMayNotBreakALimit() {
    Map<String, Consumer<Room.Parts>> breaches =
        Map.of(
            "lock number 7",
                room ->
                    room.objects.addAll(
                        Collections.nCopies(
                            7, new RoomObject(RoomObject.BIG_KEY_LOCK, 1, 1, 0, 1))),
            "after a big key lock",
                room ->
                    room.objects.addAll(
                        List.of(
                            new RoomObject(RoomObject.BIG_KEY_LOCK, 1, 1, 0, 1), CHEST.holding(0))),
            "0x12D come after a kind",
                room ->
                    room.objects.addAll(
                        List.of(
                            new RoomObject(0x139, 1, 1, 0, 1), new RoomObject(0x12D, 1, 1, 0, 2))),
            "movable tile number 17",
                room ->
                    room.objects.addAll(
                        List.of(
                            new RoomObject(0x0BC, 1, 1, 12, 1), new RoomObject(0xFAC, 1, 1, 0, 1))),
            "door number 9",
                room -> room.doors.addAll(Collections.nCopies(9, new Door(0, Door.Wall.EAST, 0))),
            "no door type 0x01", room -> room.doors.add(new Door(1, Door.Wall.EAST, 0)),
            "no layout 0x08", room -> room.layout = 8);
    breaches.forEach((message, breach) ->
        assertThatThrownBy(() -> edit(EMPTY, breach)).hasMessageContaining(message));
  }

  @Test
  void doorsAfterAnEarlierListStayThere() {
    edit(EMPTY, room -> room.doors.add(new Door(0x1C, Door.Wall.SOUTH, 7, 1, 0x04)));
    assertThat(rom.slice(new Console(rom).stream(EMPTY) + 2, 6)).hasToString("F0FF751CFFFF");
  }

  @Test
  void aStaleDoorPointerIsAFault() {
    patch(0xF83C0 + 3 * 5, SnesAddress.of(new Console(rom).stream(5)).bytes());
    assertThat(bench.validate(rom))
        .singleElement()
        .asString()
        .startsWith("dungeon/room/0x005: its door pointer is stale");
  }

  @Test
  void zscreamsPointerForARoomWithNoDoorsIsAWarningAndIsMendedByAnEdit() {
    int stream = new Console(rom).stream(5);
    patch(stream, Bytes.of(0, 0, 4, 4, 0x21).concat(Bytes.words(0xFFFF, 0xFFFF, 0xFFFF)));
    patch(0xF83C0 + 3 * 5, SnesAddress.of(stream + 3).bytes());
    assertThat(bench.validate(rom))
        .allMatch(finding -> finding.severity() == Finding.Severity.WARNING)
        .anyMatch(finding -> finding.message().contains("stale in 1 room with no doors"));
    edit(5, false, room -> room.floor1 = 1);
    assertThat(rom.follow(0xF83C0 + 3 * 5)).isEqualTo(stream + 9);
  }

  @Test
  void patchedCodeIsRefusedByName() {
    patch(0xEBFA, Bytes.of(0x22));
    assertThatThrownBy(() -> room(5))
        .hasMessageContaining("a patch has changed the code that reads the chest records");
  }

  /// As its `Save.cs` leaves things, and with one pointer into a mirrored bank.
  @Test
  void whatZScreamLeavesBehindIsReadAndReused() {
    int lit = firstRoomWith(room -> !room.torches().isEmpty() && room.pots().isEmpty());
    rom = RomBytes.of(rom.resized(2 * RomBytes.MIB));
    // Old torches follow a shortened table, rooms with no pots point at the last slot, and the
    // spare slots lead into the midst of streams.
    patch(0x88C1, Bytes.words(12));
    patch(0xDB69 + 0x27E, Bytes.words(0xFFFF));
    patch(0xDB69 + 2 * lit, Bytes.words(0xDB69 + 0x27E));
    for (int slot = 296; slot < 320; slot++) {
      patch(0xF8000 + 3 * slot, SnesAddress.of(new Console(rom).stream(5) + slot - 280).bytes());
      patch(0xF83C0 + 3 * slot, SnesAddress.of(new Console(rom).stream(5) + slot - 270).bytes());
    }
    Room five = room(5);
    patch(0x138000, rom.slice(new Console(rom).stream(6), 768));
    patch(
        0xF83C0 + 3 * 6,
        SnesAddress.of(0x138000 + rom.follow(0xF83C0 + 3 * 6) - new Console(rom).stream(6))
            .bytes());
    patch(0xF8000 + 3 * 6, Bytes.of(0x00, 0x80, 0xA7));
    assertThat(bench.validate(rom)).isEmpty();

    assertThat(edit(lit, room -> room.torches.add(new Torch(8, 8))).notes()).isEmpty();
    assertThat(rom.follow(Console.TORCHES)).isEqualTo(0x2736A);
    edit(lit, room -> room.pots.add(new Pot(1, 8, 8)));
    edit(6, room -> room.objects.removeFirst());
    assertThat(rom.slice(0xF8000 + 3 * 6, 3)).isEqualTo(Bytes.of(0x00, 0x80, 0xA7));
    edit(5, room -> room.objects.add(five.objects().getFirst()));
    assertThat(IntStream.range(296, 320).mapToObj(new Console(rom)::doors)).containsOnly(List.of());
  }
}
