package z3ed.dungeon.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.EntryText;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Slots;
import z3ed.dungeon.Torch;
import z3ed.dungeon.codec.EntranceCodec;
import z3ed.dungeon.codec.RoomCodec;
import z3ed.dungeon.picture.Occupancy;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

class CommandsTest {
  /// The fixture has nothing in it.
  private static final int EMPTY = 15;

  private final TestRom rom = load(Fixture.ROM);

  private static TestRom load(RomBytes bytes) {
    return new TestRom(bytes, new RoomCodec(), new EntranceCodec());
  }

  private Room room() {
    return rom.get(Room.key(EMPTY));
  }

  private List<Change> edit(Edit command, String arguments) {
    return rom.edit(command, "--room " + EMPTY + " " + arguments);
  }

  private void add(int object, int x, String more) {
    edit(new AddObject(), "--object %d --x %d --y 20 %s".formatted(object, x, more));
  }

  @Test
  void aChestWithNoPositionGoesOnBareFloor() {
    int chests = rom.get(Room.key(5)).chests().size();
    Grid taken = Occupancy.taken(new Bench(new RoomCodec()).open(Fixture.ROM), 5);
    var chest =
        (RoomObject)
            rom.edit(new AddObject(), "--dungeon 0 --room 5 --object 0xF99").getFirst().after();
    assertThat(IntStream.range(0, 4).map(i -> taken.get(chest.x() + i % 2, chest.y() + i / 2)))
        .containsOnly(0);
    assertThat(rom.get(SpriteList.ofRoom(5)).sprites())
        .noneMatch(sprite -> 2 * sprite.x() == chest.x() && 2 * sprite.y() == chest.y());
    assertThat(rom.get(Room.key(5)).chests())
        .hasSize(chests + 1)
        .endsWith(chest)
        .allMatch(each -> each.item() != null);
    assertThat(rom.warnings)
        .singleElement()
        .asString()
        .startsWith("room 0x005 is not in dungeon 0 but in 6");
  }

  @Test
  void aCarpetedRoomHasAFreeSpotAndOneFullOfSpikesHasNone() {
    coverWith(0x0C5);
    assertThat(edit(new AddObject(), "--object 0xF99")).hasSize(1);
    coverWith(0x0DF);
    assertThatThrownBy(() -> edit(new AddObject(), "--object 0xF99"))
        .hasMessageContaining("no free floor");
  }

  private void coverWith(int area) {
    for (int i = 0; i < 16; i++) {
      edit(
          new AddObject(),
          "--object %d --size 15 --x %d --y %d".formatted(area, i % 4 * 16, i / 4 * 16));
    }
  }

  @Test
  void onlyTheEditThatTakesAnObjectPastTheEdgeWarns() {
    add(0x0C5, 60, "");
    assertThat(rom.warnings).isEmpty();
    edit(new MoveObject(), "--size 4");
    add(0x0C5, 8, "");
    assertThat(rom.warnings)
        .singleElement()
        .asString()
        .startsWith("object 0x0C5 at (60, 20) covers 8 x 4 tiles");
  }

  @Test
  void aSetThatTheGameLacksIsAWarning() {
    edit(new SetRoom(), "--blockset 81 --spriteset 80");
    assertThat(rom.warnings).containsExactly("the game's own spritesets for rooms end at 79");
  }

  @Test
  void freeSpotsAreNotUsedTwice() {
    edit(new AddSprite(), "--sprite 8");
    edit(new AddTorch(), "");
    edit(new AddBlock(), "");
    edit(new AddPot(), "--item 1");
    Sprite sprite = rom.get(SpriteList.ofRoom(EMPTY)).sprites().getFirst();
    assertThat(
            Stream.of(
                    new Torch(2 * sprite.x(), 2 * sprite.y()),
                    room().torches().getFirst(),
                    room().blocks().getFirst(),
                    room().pots().getFirst())
                .map(thing -> List.of(thing.x(), thing.y())))
        .doesNotHaveDuplicates();
  }

  @Test
  void chestsKeepTheirRankAndComeBeforeLocks() {
    add(RoomObject.CHEST, 10, "--item 1 --layer lower");
    add(RoomObject.BIG_KEY_LOCK, 12, "");
    add(RoomObject.BIG_CHEST, 14, "--item 2");
    assertThat(room().objects())
        .map(object -> object.x() + " on " + object.layer())
        .containsExactly("10 on 2", "14 on 3", "12 on 3");
    edit(new MoveObject(), "--x 14 --y 20 --to-layer 1");
    edit(new SetChest(), "--index 1 --item 3 --big");
    assertThat(rom.bytes().slice(rom.bytes().follow(0xEBFB) + 504, 6))
        .hasToString("0F8002" + "0F8003");
    edit(new RemoveChest(), "--index 0");
    assertThat(room().chests()).map(RoomObject::item).containsExactly(3);
  }

  @Test
  void aNewChestTakesItsRoomsSpareRecordAndRepairFreesTheRest() {
    var hack = load(Fixture.ROM.with(0xE96E, Bytes.of(EMPTY, 0, 9, EMPTY, 0, 9)));
    hack.edit(new AddObject(), "--room 15 --object 0xF99 --x 8 --y 8");
    assertThat(hack.bytes().u16(0xEBF6)).isEqualTo(504);
    hack.edit(new Repair(), "--spare-chests");
    assertThat(hack.bytes().u16(0xEBF6)).isEqualTo(501);
  }

  @Test
  void repairMendsADoorPointer() {
    var hack = load(Fixture.ROM.with(0xF83C0 + 3 * 5, Bytes.of(0, 0, 0)));
    hack.edit(new Repair(), "");
    assertThat(hack.bytes().equals(Fixture.ROM)).isTrue();
  }

  @Test
  void stairsTakeTheirTurnAndKeepTheirDestinations() {
    add(0x139, 10, "");
    edit(new SetRoom(), "--stairs1 0x41:2");
    add(0x12D, 20, "");
    edit(new SetRoom(), "--stairs1 0x42");
    assertThat(rom.query(new DescribeRoom(), "--room 15").stairs())
        .map(stairs -> stairs.x() + " to " + stairs.room())
        .containsExactly("20 to 66", "10 to 65");
    edit(new RemoveObject(), "--x 20 --y 20");
    assertThat(room().header().stairs().getFirst()).isEqualTo(new RoomHeader.Destination(0x41, 2));
    assertThatThrownBy(() -> edit(new SetRoom(), "--hole 0x100"))
        .hasMessageContaining("cannot lead to room 0x100");
  }

  @Test
  void aPotAndItsItemGoTogether() {
    edit(new AddPot(), "--item 11 --x 10 --y 12");
    edit(new MovePot(), "--to-x 14");
    edit(new MoveObject(), "--to-y 16 --to-layer lower");
    edit(new SetPot(), "--item 10");
    assertThat(room().objects()).containsExactly(new RoomObject(RoomObject.POT, 14, 16, 0, 2));
    assertThat(room().pots()).containsExactly(new Pot(10, 14, 16, true, 0));
    edit(new RemovePot(), "--item-only");
    edit(new AddPot(), "--item 1 --x 14 --y 16 --layer 2");
    assertThat(room().objects()).hasSize(1);
    edit(new RemoveObject(), "--index 0");
    assertThat(room()).isEqualTo(load(Fixture.ROM).get(Room.key(EMPTY)));
  }

  @Test
  void aRowOfPotsCarriesItsItemsAndOutlivesThem() {
    add(0x0BC, 10, "--size 2");
    edit(new AddPot(), "--item 1 --x 10 --y 20");
    edit(new AddPot(), "--item 7 --x 14 --y 20");
    edit(new MoveObject(), "--to-x 11");
    edit(new RemovePot(), "--x 11 --y 20");
    assertThat(room().objects()).containsExactly(new RoomObject(0x0BC, 11, 20, 2, 1));
    assertThat(room().pots()).containsExactly(new Pot(7, 15, 20));
  }

  @Test
  void torchesAndBlocksComeMoveAndGo() {
    edit(new AddTorch(), "--x 8 --y 10 --lit");
    edit(new AddBlock(), "--x 12 --y 10");
    edit(new MoveTorch(), "--to-y 20");
    edit(new MoveBlock(), "--x 12 --y 10 --to-layer lower");
    assertThat(rom.query(new ListTorches(), "--room 15").torches())
        .containsExactly(new ListTorches.Row(EMPTY, 0, 8, 20, "upper", true));
    assertThat(rom.query(new ListBlocks(), "--room 15").blocks())
        .containsExactly(new ListBlocks.Row(EMPTY, 0, 12, 10, "lower", "upper"));
    edit(new RemoveTorch(), "");
    edit(new RemoveBlock(), "--index 0");
    assertThat(room()).isEqualTo(load(Fixture.ROM).get(Room.key(EMPTY)));
  }

  @Test
  void anObjectIsReorderedWithinItsLayerAndAChestNeverPassesAnother() {
    add(0x11D, 10, "");
    add(RoomObject.CHEST, 14, "--item 1");
    add(0x11D, 18, "");
    add(RoomObject.CHEST, 22, "--item 2");
    add(0x11D, 26, "--layer 2");
    edit(new MoveObject(), "--x 10 --order front");
    assertThat(room().objects()).extracting(RoomObject::x).containsExactly(14, 18, 22, 10, 26);
    assertThat(rom.warnings).isEmpty();
    edit(new MoveObject(), "--x 22 --order back");
    assertThat(rom.warnings)
        .singleElement()
        .asString()
        .contains("stops short of the chest", "(14, 20)");
    assertThat(room().objects()).extracting(RoomObject::x).containsExactly(14, 22, 18, 10, 26);
    edit(new MoveObject(), "--x 10 --order backward --to-x 11");
    assertThat(room().objects()).extracting(RoomObject::x).containsExactly(14, 22, 11, 18, 26);
    assertThat(edit(new MoveObject(), "--x 26 --order back")).isEmpty();
    assertThat(room().chests()).extracting(RoomObject::item).containsExactly(1, 2);
    assertThat(Slots.of(room(), List.of())).contains(new Slots("Chests", 2, 6));
  }

  @Test
  void aDoorThatComesToOpenGetsOneOfTheFirstFourSlots() {
    Stream.of("north", "north", "south", "west", "east")
        .forEach(wall -> edit(new AddDoor(), "--wall " + wall));
    edit(new SetDoor(), "--wall east --type 0x1C");
    assertThat(room().doors().get(3)).isEqualTo(new Door(0x1C, Door.Wall.EAST, 7));
  }

  @Test
  void aTorchAndABlockAreChangedInPlace() {
    edit(new AddTorch(), "--x 10 --y 12");
    edit(new AddBlock(), "--x 20 --y 12 --lower-pits");
    edit(new SetTorch(), "--lit");
    edit(new SetBlock(), "--lower-pits false");
    assertThat(room().torches()).containsExactly(new Torch(10, 12, false, true, 0));
    assertThat(room().blocks()).containsExactly(new Block(20, 12));
  }

  @Test
  void aDoorThatOpensGetsOneOfTheFirstFourSlots() {
    edit(new AddDoor(), "--wall north --type 0x1C");
    Stream.of("south", "west", "east").forEach(wall -> edit(new AddDoor(), "--wall " + wall));
    edit(new AddDoor(), "--wall north --type 0x2E");
    edit(new MoveDoor(), "--wall west --to-position 2");
    edit(new RemoveDoor(), "--wall south");
    assertThat(room().doors())
        .containsExactly(
            new Door(0x1C, Door.Wall.NORTH, 1),
            new Door(0, Door.Wall.WEST, 2),
            new Door(0x2E, Door.Wall.NORTH, 0),
            new Door(0, Door.Wall.EAST, 7));
    assertThat(rom.warnings).isEmpty();
  }

  @Test
  void aSpriteKeepsItsKey() {
    edit(new AddSprite(), "--sprite 8 --x 3 --y 4");
    edit(new AddSprite(), "--sprite 9 --x 5 --y 4 --drop big");
    edit(new AddSprite(), "--overlord 2 --x 5 --y 4");
    assertThatThrownBy(() -> edit(new RemoveSprite(), "--x 5 --y 4"))
        .isInstanceOfSatisfying(UserError.class, error -> assertThat(error.hints()).hasSize(2));
    edit(new MoveSprite(), "--index 1 --to-x 6 --to-layer lower");
    edit(new SetSprite(), "--index 1 --sprite 10");
    edit(new RemoveSprite(), "--index 0");
    assertThat(rom.get(SpriteList.ofRoom(EMPTY)).sprites())
        .containsExactly(
            new Sprite(10, 6, 4, true, 0, false, Sprite.Drop.BIG_KEY),
            new Sprite(2, 5, 4, false, 0, true, null));
  }

  /// The values are those of the clean game's entrances 0x0C, 0x14 and 0x08.
  @ParameterizedTest
  @CsvSource({
    "0, 120, 0, 127, 0x00, 0x02",
    "7, 376, 256, 383, 0x22, 0x12",
    "5, 248, 128, 255, 0x20, 0x02"
  })
  void aMovedEntranceGetsTheCameraThatTheGameWouldGiveIt(
      int layout, int x, int scrollX, int triggerX, int scrolling, int quadrant) {
    edit(new SetRoom(), "--layout " + layout);
    edit(new SetEntrance(), "--entrance 3 --y 472 --x " + x);
    RomBytes bytes = rom.bytes();
    assertThat(
            Stream.of(0x14813, 0x15063, 0x14F59, 0x14D45, 0x14E4F, 0x15277, 0x1516D)
                .map(array -> bytes.u16(array + 6)))
        .containsExactly(EMPTY, 15 * 512 + x, 472, 15 * 512 + scrollX, 272, triggerX, 391);
    assertThat(bytes.slice(0x1491D + 24, 8))
        .isEqualTo(Bytes.of(1, 0, 1, 1, 30 + x / 256, 30, 30 + x / 256, 31));
    assertThat(List.of(bytes.u8(0x1561A + 3), bytes.u8(0x1569F + 3)))
        .containsExactly(scrolling, quadrant);
  }

  @Test
  void listsCoverADungeonOrEverything() {
    List<Integer> rooms =
        rom.query(new ListRooms(), "--dungeon 6").rooms().stream().map(ListRooms.Row::id).toList();
    assertThat(rom.query(new ListSprites(), "--dungeon 6").sprites())
        .hasSize(
            rooms.stream()
                .mapToInt(id -> Fixture.expected("/dungeon/rooms/" + id + "/sprites").size())
                .sum());
    assertThat(rom.query(new ListChests(), "").chests()).hasSize(168);
    assertThat(rom.query(new ListEntrances(), "").entrances()).hasSize(140);
    assertThat(rom.query(new Find(), "--item 35").matches())
        .hasSize(
            (int)
                Fixture.expected("/dungeon/chest_table")
                    .valueStream()
                    .filter(record -> record.get("item").asInt() == 35)
                    .count())
        .anyMatch(match -> match.room() == 5);
  }

  @Test
  void everythingExportedComesBackByteForByteAndMendsAScrambledRom() {
    rom.query(new ExportRoom(), "--room 5 --to five.json");
    var text = rom.service(EntryText.class);
    var bench = new Bench(new RoomCodec(), new EntranceCodec());
    Rom clean = bench.open(Fixture.ROM);
    List<Entry<?>> all =
        Stream.of(Room.class, Entrance.class)
            .flatMap(type -> clean.keys(type).stream())
            .<Entry<?>>map(key -> Entry.of(clean, key))
            .toList();
    rom.files.put("all.yaml", text.write(all, "all.yaml", rom));
    assertThat(rom.edit(new Import(), "--from all.yaml")).isEmpty();
    assertThat(rom.bytes().equals(Fixture.ROM)).isTrue();

    edit(new ImportRoom(), "--from five.json");
    assertThat(room()).isEqualTo(clean.get(Room.key(5)));
    assertThat(rom.get(SpriteList.ofRoom(EMPTY))).isEqualTo(rom.get(SpriteList.ofRoom(5)));
    assertThatThrownBy(() -> edit(new ImportRoom(), "--from all.yaml"))
        .hasMessageContaining("should hold one room");
    rom.edit(new Import(), "--from all.yaml");
    assertThat(bench.diff(Fixture.ROM, rom.bytes()))
        .noneMatch(change -> change.entry().startsWith("dungeon/"));
  }

  @Command
  static final class Import implements Edit {
    @Option(names = "--from")
    InputFile from;

    @Override
    public void run(Transaction tx, Call call) {
      call.service(EntryText.class).read(from, tx, call).forEach(entry -> entry.putIn(tx));
    }
  }
}
