package z3ed.overworld.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Edit;
import z3ed.overworld.Exit;
import z3ed.overworld.TileMap;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

class EditsTest {
  private final TestRom rom = new TestRom();

  private List<Row> sprites(String arguments) {
    return rom.query(new ListSprites(), arguments).sprites();
  }

  private void refuses(Edit command, String arguments, String message) {
    assertThatThrownBy(() -> rom.edit(command, arguments))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void everySpriteOfTheFixtureIsListed(int state) {
    assertThat(
            sprites("--state " + state).stream()
                .map(row -> Arrays.asList(row.area(), row.areaX(), row.areaY(), row.id())))
        .containsExactlyElementsOf(
            Fixture.expected("/entities/sprites/" + state)
                .valueStream()
                .map(e ->
                    Stream.of("area", "x", "y", "sprite")
                        .map(field -> e.get(field).asInt())
                        .toList())
                .toList());
  }

  @Test
  void positionsRunOnIntoTheNeighbours() {
    rom.edit(new AddSprite(), "--map 1 --x 3 --y 36 --sprite 8 --state 0");
    assertThat(sprites("--map 8 --state 0").getLast())
        .isEqualTo(new Row(11, 8, null, 9, 3, 4, 0, 35, 36));

    rom.edit(new MoveSprite(), "--map 9 --x 3 --y 4 --state 0 --to-x 33 --to-y 0");
    assertThat(sprites("--map 0 --state 0")).hasSize(11);
    assertThat(sprites("--map 0x0A --state 0"))
        .containsExactly(new Row(0, 8, null, 0x0A, 1, 0, 0x0A, 1, 0));

    rom.edit(new RemoveSprite(), "--map 0x0A --sprite 8 --state 0");
    assertThat(sprites("--state 0"))
        .isEqualTo(new TestRom().query(new ListSprites(), "--state 0").sprites());
  }

  @Test
  void theDarkWorldsSharedListIsPartedUnlessBothStatesAreNamed() {
    List<Row> before = sprites("--map 0x40 --state 2");
    assertThat(sprites("--map 0x40 --state 1")).isNotEmpty().isEqualTo(before);
    rom.edit(new RemoveSprite(), "--map 0x40 --index 0 --state 1,2");
    assertThat(rom.bytes().u16(0x04C901 + 0x80)).isEqualTo(rom.bytes().u16(0x04CA21 + 0x80));

    rom.edit(new AddSprite(), "--map 0x40 --x 0 --y 0 --sprite 8 --state 1");
    assertThat(sprites("--map 0x40 --state 1")).hasSameSizeAs(before);
    assertThat(sprites("--map 0x40 --state 2")).hasSize(before.size() - 1);
    refuses(new RemoveSprite(), "--map 0x40 --x 0 --y 0 --state 1,2", "not there in state 2");
  }

  @Test
  void aStateWithNoListSaysSo() {
    assertThat(sprites("--map 0x40 --state 0")).isEmpty();
    assertThat(rom.warnings).singleElement().asString().contains("no list");
    refuses(
        new AddSprite(), "--map 0x40 --x 0 --y 0 --sprite 8 --state 0", "only for maps up to 0x3F");
  }

  @Test
  void aPickMustFitExactlyOne() {
    rom.edit(new MoveItem(), "--map 2 --index 0 --to-x 18 --to-y 30");
    assertThat(rom.warnings)
        .singleElement()
        .asString()
        .contains("another item is on map 0x02 at (18, 30)");
    refuses(new RemoveItem(), "--map 2 --x 18 --y 30", "more than one item");
    refuses(new RemoveItem(), "--map 2 --x 0 --y 0", "no item on map 0x02 at (0, 0)");
    refuses(new RemoveItem(), "--map 2 --index 4", "no item with index 4");
    refuses(new RemoveItem(), "--map 2 --x 1", "both --x and --y");
    refuses(new RemoveItem(), "--map 2", "say which item");
    refuses(new AddItem(), "--map 0x53 --x 1 --y 1 --item 0x86", "a wall to bomb already");
    assertThat(rom.edit(new RemoveItem(), "--map 2 --x 18 --y 30 --item 21")).hasSize(1);
  }

  @Test
  void anEntranceWarnsUnlessItIsOnADoor() {
    rom.edit(new MoveEntrance(), "--index 5 --to-map 9 --to-x 3 --to-y 4");
    assertThat(List.of(rom.bytes().u16(0x0DB96F + 10), rom.bytes().u16(0x0DBA71 + 10)))
        .containsExactly(0, 36 * 0x80 + 35 * 2);
    assertThat(rom.warnings).singleElement().asString().contains("not a door");

    int words = 0x078000 + 8 * rom.get(TileMap.key(9)).tiles().get(3, 4);
    var withDoor =
        new TestRom(
            Fixture.ROM
                .with(0x0DB8BF + 86, Bytes.words(Fixture.ROM.u16(words + 4) & 0x1FF))
                .with(0x0DB917 + 86, Bytes.words(Fixture.ROM.u16(words + 6) & 0x1FF)));
    withDoor.edit(new MoveEntrance(), "--index 5 --to-map 9 --to-x 3 --to-y 4");
    assertThat(withDoor.warnings).isEmpty();
  }

  @Test
  void aHoleIsStoredEightRowsUp() {
    rom.edit(new MoveHole(), "--map 0x10 --x 10 --y 9 --to-x 5 --to-y 20");
    assertThat(rom.bytes().u16(0x0DB800 + 4)).isEqualTo(12 * 0x80 + 10);
    refuses(new MoveHole(), "--index 2 --to-x 5 --to-y 7", "top 8 rows");
  }

  @Test
  void anExitTakesItsScreenAlongButOnlyIfItMoves() {
    for (Row exit : rom.query(new ListExits(), "--world light").exits()) {
      assertThat(
              rom.edit(
                  new MoveExit(),
                  "--index %d --to-x %d --to-y %d".formatted(exit.index(), exit.x(), exit.y())))
          .isEmpty();
    }
    // Exit 3 has Link at (8, 22) of map 0x12, and the castle's door at (26, 5).
    rom.edit(new MoveExit(), "--index 3 --to-x 10 --to-y 21");
    assertThat(rom.get(Exit.ofExit(3)))
        .isEqualTo(
            new Exit(
                151,
                null,
                0x12,
                1184,
                1360,
                1064,
                1280,
                1191,
                1391,
                -8,
                0,
                16 * 0x80 + 2 * 2,
                0,
                0x8000 + 4 * 0x80 + 28 * 2));
    rom.edit(new MoveExit(), "--index 3 --to-x 31 --to-y 0");
    assertThat(rom.get(Exit.ofExit(3)))
        .extracting(Exit::scrollX, Exit::scrollY, Exit::bigDoor)
        .containsExactly(1024 + 256, 1024, 0);
    assertThat(rom.warnings).singleElement().asString().contains("door");

    rom.edit(new MoveTransport(), "--index 9 --to-map 0 --to-x 63 --to-y 63");
    assertThat(List.of(rom.bytes().u16(0x016B4B + 18), rom.bytes().u16(0x016B29 + 18)))
        .containsExactly(0x300, 0x31E);
    assertThat(rom.get(Exit.ofTransport(9)))
        .extracting(Exit::adjustX, Exit::adjustY)
        .containsExactly(0, -14);
    refuses(new MoveExit(), "--index 0 --to-map 0x80 --to-x 1 --to-y 1", "special area");
  }

  @Test
  void aLargeAreaHasAllItsMapsWritten() {
    assertThat(rom.edit(new SetArea(), "--map 9 --graphics 5 --sign 0x123")).hasSize(2);
    rom.edit(new SetArea(), "--map 9 --song 2 --sprite-graphics 7 --state 1");
    for (int map : List.of(0, 1, 8, 9)) {
      assertThat(rom.bytes().u8(0x007C9C + map)).isEqualTo(5);
      assertThat(rom.bytes().u16(0x03F51D + 2 * map)).isEqualTo(0x123);
      assertThat(Stream.of(0, 64, 128, 192).map(i -> rom.bytes().u8(0x014303 + i + map)))
          .containsExactly(63, 0x02, 0x92, 87);
      assertThat(Stream.of(0, 64, 128).map(i -> rom.bytes().u8(0x007A41 + i + map)))
          .containsExactly(12, 7, 13);
    }
    rom.edit(new SetArea(), "--map 0x80 --under-bridge --palette 3");
    assertThat(rom.bytes().slice(0x016831, 2)).isEqualTo(Bytes.of(21, 3));
    refuses(new SetArea(), "--map 0 --palette 31", "from 0 to 30");
    refuses(new SetArea(), "--map 0x88 --graphics 1", "no graphics to set");
    refuses(new SetArea(), "--map 0x40 --music 1 --state 1", "only the Light World");
    refuses(new SetArea(), "--map 0", "something to set");
  }

  @Test
  void aTile16sSecondTypeFollowsItsTiles() {
    int solid =
        IntStream.range(0, 512)
            .filter(tile -> Fixture.ROM.u8(0x071459 + tile) == 0x27)
            .findFirst()
            .orElseThrow();
    rom.edit(
        new SetTile16(),
        "--tile 0 --tile8 %d --palette 2 --flip none --priority behind".formatted(solid));
    rom.edit(new SetTile16(), "--tile 0 --corner top_right --flip xy --priority front");
    int word = 0x0800 + solid;
    assertThat(rom.bytes().slice(0x078000, 8))
        .isEqualTo(Bytes.words(word, 0xE000 + word, word, word));
    assertThat(rom.bytes().u8(0x0DF110)).isEqualTo(0x27);
    assertThat(rom.warnings).isEmpty();

    rom.edit(new SetTile16(), "--tile 0 --corner top_left --tile8 0");
    assertThat(rom.warnings).singleElement().asString().contains("--type");
    assertThat(rom.query(new ShowTile16(), "--tile 0").corners())
        .extracting(ShowTile16.Quarter::type)
        .containsExactly(2, 0x27, 0x27, 0x27);
  }

  @Test
  void aCopyHasTheTilesOfItsSource() {
    rom.edit(new CopyMap(), "--map 5 --to-map 0x45");
    assertThat(rom.get(TileMap.key(0x45))).isEqualTo(new TestRom().get(TileMap.key(5)));
  }
}
