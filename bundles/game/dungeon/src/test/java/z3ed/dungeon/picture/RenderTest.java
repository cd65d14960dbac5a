package z3ed.dungeon.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.picture.Box;
import z3ed.api.picture.Overlay;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.PauseMap;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.codec.EntranceCodec;
import z3ed.dungeon.codec.RoomCodec;
import z3ed.graphics.Sheet;
import z3ed.graphics.codec.SheetCodec;
import z3ed.palette.codec.PaletteCodec;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

class RenderTest {
  private static final int ROOM = 5;
  private static final Bench BENCH =
      new Bench(new RoomCodec(), new EntranceCodec(), new SheetCodec(), new PaletteCodec());

  /// The fixture, with [#ROOM] bare and its layout empty, before `change`.
  private static RomBytes with(Consumer<Room.Parts> change) {
    RomBytes noLayout = Fixture.ROM.with(0x026F47, Bytes.words(RoomObject.END));
    return BENCH.edit(
        noLayout,
        tx ->
            tx.put(
                Room.key(ROOM),
                tx.get(Room.key(ROOM))
                    .edited(room -> {
                      room.layout = 0;
                      Stream.of(room.objects, room.doors, room.torches, room.blocks)
                          .forEach(List::clear);
                      change.accept(room);
                    })));
  }

  private static TestRom testRom(RomBytes bytes) {
    return new TestRom(bytes, new RoomCodec(), new EntranceCodec());
  }

  private static BufferedImage render(TestRom rom, String options) throws IOException {
    rom.query(new Render(), options + " --output a.png");
    return ImageIO.read(new ByteArrayInputStream(rom.files.get("a.png").toArray()));
  }

  /// Floor 0 is a solid red tile, floor 1 a solid green one, and floor 2 a clear one.
  @ParameterizedTest
  @CsvSource({
    "6, 0, 1, 0xFF0000",
    "6, 2, 1, 0x00FF00",
    "0, 2, 1, 0x000000",
    "3, 0, 1, 0x00FF00",
    "3, 0, 2, 0xFF0000",
    "4, 0, 1, 0x7B7B00",
    "7, 0, 1, 0xFFFF00"
  })
  void theLayersMixByTheRoomsMode(int mode, int upper, int lower, int rgb) throws IOException {
    RomBytes rom =
        with(room -> {
          room.header = RoomHeader.of(Bytes.of(mode << 5).resized(RoomHeader.SIZE));
          room.floor1 = upper;
          room.floor2 = lower;
        });
    // Characters 0 and 0x100 are solid colour 1, of which the first is loaded high. Character 1 is
    // clear.
    var sheet = new Sheet(Grid.of(Sheet.WIDTH, 32, (x, y) -> x < 8 && y < 8 ? 1 : 0));
    int[] floors =
        IntStream.range(0, 24)
            .map(i -> List.of(2 << 10, (3 << 10) | 0x100, 1).get(i / 8))
            .toArray();
    rom =
        BENCH
            .edit(rom, tx -> tx.put(Sheet.key(9), sheet))
            .with(0x001B52, Bytes.words(floors))
            .with(0x006073 + 8 * 7, Bytes.generate(8, _ -> 9))
            .with(0x005D97, Bytes.of(0, 0, 0, 0))
            .with(0x075460, Bytes.of(2))
            .with(0x0DD734 + 180 + 2 * 8, Bytes.words(31))
            .with(0x0DD734 + 180 + 2 * 15, Bytes.words(31 << 5));
    assertThat(render(testRom(rom), "--room 5 --main-graphics 7").getRGB(300, 200) & 0xFFFFFF)
        .isEqualTo(rgb);
  }

  @Test
  void anObjectThatAHacksCodeDrawsIsOutlinedAndListed() throws IOException {
    RomBytes hack =
        with(room ->
                room.objects.addAll(
                    List.of(
                        new RoomObject(0x031, 10, 12, 0, 1), new RoomObject(0x033, 30, 30, 0, 1))))
            .with(
                0x008200,
                Bytes.words(
                    IntStream.range(0, 0xF8).map(id -> id == 0x31 ? 0xB53C : 0x8B00).toArray()));
    var rom = testRom(hack);
    assertThat(rom.query(new Render(), "--room 5 --output a.png").unknownShapes())
        .containsExactly(new Render.Outlined(ROOM, 0x031, 10, 12));
    assertThat(render(rom, "--room 5").getRGB(80, 96) & 0xFFFFFF).isEqualTo(Overlay.UNKNOWN);
  }

  @Test
  void anyDataCanBeDrawn() {
    var random = new Random(4);
    for (int trial = 0; trial < 20; trial++) {
      Room wild =
          BENCH
              .open(Fixture.ROM)
              .get(Room.key(ROOM))
              .edited(room -> {
                room.header =
                    RoomHeader.of(Bytes.generate(RoomHeader.SIZE, _ -> random.nextInt(256)));
                room.layout = random.nextInt(10);
                for (int i = 0; i < 200; i++) {
                  room.objects.add(
                      RoomObject.of(Bytes.generate(3, _ -> random.nextInt(256)), 0, 1 + i % 3));
                  room.doors.add(Door.of(random.nextInt(0x10000), 1 + i % 3));
                }
              });
      byte[] image = Fixture.ROM.toArray();
      for (Range table :
          List.of(
              new Range(0x1B52, 0x4F80), new Range(0x5D97, 0x6200), new Range(0x8000, 0x86F0))) {
        Bytes.generate(table.size(), _ -> random.nextInt(256)).copyTo(image, table.start());
      }
      Rom rom = new Altered(BENCH.open(RomBytes.of(Bytes.copyOf(image))), wild);
      Picture picture = new RoomPainter(rom, _ -> {}).draw(ROOM, random.nextInt(256)).picture();
      new Marks(Names.NONE).contents(wild).drawOn(picture);
      assertThat(IntStream.range(0, 512).map(i -> picture.get(i, i)).distinct().count())
          .isGreaterThan(1);
    }
  }

  /// A ROM with a room that no edit would be allowed to store.
  private record Altered(Rom rom, Room room) implements Rom {
    @Override
    public <V extends Record> V get(Key<V> key) {
      return key.type() == Room.class ? key.type().cast(room) : rom.get(key);
    }

    @Override
    public <V extends Record> List<Key<V>> keys(Class<V> type) {
      return rom.keys(type);
    }

    @Override
    public RomBytes bytes() {
      return rom.bytes();
    }
  }

  @Test
  void anOverlayMarksSpritesInTheirOwnUnitsAndKeepsTheRoomInPlace() throws IOException {
    var rom = testRom(Fixture.ROM);
    Sprite sprite = rom.get(SpriteList.ofRoom(ROOM)).sprites().getFirst();
    BufferedImage image = render(rom, "--room 5 --overlay --scale 2");
    assertThat(image.getWidth()).isEqualTo(1024);
    assertThat(image.getRGB(32 * sprite.x() + 31, 32 * sprite.y() + 31) & 0xFFFFFF)
        .isEqualTo(Overlay.SPRITE);
  }

  @Test
  void aChestIsTaggedWithTheIndexThatSetChestTakes() {
    Room room = BENCH.open(Fixture.ROM).get(Room.key(ROOM));
    assertThat(new Marks(Names.NONE).contents(room).legend())
        .map(Marks.Line::text)
        .contains("C0 chest (18, 22): 0x23");
  }

  @Test
  void aDungeonsPictureHasEachOfItsRooms() {
    var rom = testRom(Fixture.ROM);
    List<Dungeons.Member> members = Dungeons.of(BENCH.open(Fixture.ROM)).rooms(2);
    int floor = members.getFirst().floor();
    assertThat(
            rom.query(
                    new Render(),
                    "--dungeon 2 --output a.png --floor " + PauseMap.Floor.name(floor))
                .rooms())
        .containsExactlyElementsOf(
            members.stream()
                .filter(member -> member.floor() == floor)
                .map(Dungeons.Member::room)
                .toList());
    assertThatThrownBy(() -> rom.query(new Render(), "--dungeon 2 --floor 0 --output a.png"))
        .hasMessageContaining("has no floor '0'");
  }

  @Test
  void aListThatIsHiddenIsLeftOutOfThePicture() {
    Rom rom = BENCH.open(with(_ -> {}));
    Room bare = rom.get(Room.key(ROOM));
    Room furnished = bare.edited(room -> room.objects.add(new RoomObject(0x11D, 10, 10, 0, 3)));
    var painter = new RoomPainter(rom, _ -> {});
    assertThat(painter.draw(ROOM, furnished, Set.of(1, 2)).png())
        .isEqualTo(painter.draw(ROOM, bare, RoomPainter.ALL_LISTS).png());
    Picture alone = painter.draw(ROOM, furnished, Set.of(3));
    assertThat(IntStream.range(80, 96).map(x -> alone.get(x, 84))).anyMatch(rgb -> rgb != 0);
    assertThat(IntStream.range(96, 512).map(x -> alone.get(x, 84))).containsOnly(0);
  }

  @Test
  void onlyBareFloorWithinTheWallsIsFree() {
    RomBytes rom =
        with(room -> {
          room.objects.add(new RoomObject(0x11C, 20, 40, 0, 2));
          room.doors.add(new Door(0, Door.Wall.NORTH, 0));
          room.blocks.add(new Block(40, 20));
        });
    Grid taken = Occupancy.taken(BENCH.open(rom), ROOM);
    // The brazier, the block, and the floor before the door.
    assertThat(taken.cells().filter(cell -> cell == 0).count())
        .isEqualTo(52 * 50 - 16 - 4 - 10 * 2);
    assertThat(List.of(taken.get(23, 43), taken.get(24, 43), taken.get(5, 30), taken.get(6, 30)))
        .containsExactly(1, 0, 1, 0);
  }

  @Test
  void aChangeIsOutlinedWhereItIs() {
    Room before =
        BENCH
            .open(with(room -> room.objects.add(new RoomObject(0x11C, 20, 40, 0, 1))))
            .get(Room.key(ROOM));
    Room moved = before.edited(room -> room.objects.set(0, room.objects.getFirst().at(62, 2, 1)));
    var artist = new RoomIllustrator();
    assertThat(artist.differences(Room.key(ROOM), before, moved))
        .containsExactly(new Box(160, 320, 32, 32), new Box(496, 16, 16, 32));
    assertThat(artist.differences(Room.key(ROOM), before, before.edited(room -> room.floor1 ^= 1)))
        .containsExactly(new Box(0, 0, 512, 512));
  }
}
