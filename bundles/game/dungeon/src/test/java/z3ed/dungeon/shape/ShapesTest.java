package z3ed.dungeon.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.picture.Box;
import z3ed.dungeon.Door;
import z3ed.dungeon.Door.Wall;
import z3ed.dungeon.RoomObject;
import z3ed.testkit.Fixture;

/// The tile data here counts up from 1, so a tile shows which word it came from.
class ShapesTest {
  private final Layers layers = new Layers(offset -> offset / 2 + 1);

  @Test
  void wallsGoByColumnsAcrossAndByRowsDown() {
    Shapes.object(layers.pen(), 0x001, 2);
    Shapes.object(layers.pen().at(0, 4), 0x061, 1);
    assertThat(rows(false, new Box(0, 0, 5, 6)))
        .containsExactly(
            "1 5 1 5 0", "2 6 2 6 0", "3 7 3 7 0", "4 8 4 8 0", "1 2 3 4 0", "5 6 7 8 0");
  }

  @Test
  void aTableStretchesItsMiddle() {
    Shapes.object(layers.pen(), 0x0DD, 4 + 1);
    assertThat(rows(false, new Box(0, 0, 6, 6)))
        .containsExactly(
            "1 2 3 2 3 4",
            "5 6 7 6 7 8",
            "5 6 7 6 7 8",
            "5 6 7 6 7 8",
            "9 10 11 10 11 12",
            "13 14 15 14 15 16");
  }

  @Test
  void aRailingThatStartsOnAnotherHasNoPostThere() {
    Shapes.object(layers.pen().from(2 * (0x0E2 - 1)), 0x034, 0);
    Shapes.object(layers.pen(), 0x022, 0);
    Shapes.object(layers.pen().at(0, 1), 0x022, 0);
    assertThat(rows(false, new Box(0, 0, 4, 2))).containsExactly("226 2 2 3", "1 2 2 3");
  }

  @Test
  void whatPassesAnEdgeWrapsAsInTheGame() {
    Shapes.object(layers.pen().at(62, 63), 0x034, 0);
    Shapes.object(layers.pen().onLower(true).at(62, 63), 0x034, 0);
    assertThat(rows(false, new Box(61, 63, 3, 1))).containsExactly("0 1 1");
    assertThat(rows(true, new Box(0, 0, 3, 1))).containsExactly("1 1 0");
  }

  @ParameterizedTest
  @CsvSource({
    "0x000, 0, 20, 20, 64, 2",
    "0x009, 0, 20, 15, 6, 10",
    "0x0A3, 1, 20, 16, 5, 5",
    "0x0CD, 4, 12, 20, 11, 20",
    "0xFB1, 0, 20, 20, 4, 3",
    "0xFAA, 0, 10, 10, 44, 44",
    "0xFAE, 0, 22, 24, 28, 25",
    "0xFD4, 0, 20, 20, 14, 14"
  })
  void extents(int id, int size, int x, int y, int width, int height) {
    assertThat(Shapes.extent(new RoomObject(id, 20, 20, size, 1)))
        .contains(new Box(x, y, width, height));
  }

  @Test
  void doorsAreWhereTheGamesTableHasThem() {
    for (Wall wall : Wall.values()) {
      for (int position = 0; position < Door.POSITIONS; position++) {
        int word = Fixture.ROM.u16(0x197E + 24 * (new Door(0, wall, 0).word() & 3) + 2 * position);
        Box place = Doorways.place(wall, position);
        int left = place.x() - (wall == Wall.EAST ? 1 : 0);
        int top = place.y() - (wall == Wall.SOUTH ? 1 : 0);
        assertThat(2 * left + 128 * top).isEqualTo(word);
      }
    }
  }

  @Test
  void aOneWayShutterInsideARoomIsOpenFromItsOtherSide() {
    var read = new ArrayList<Integer>();
    Doorways.draw(
        layers.pen(),
        new Door(0x36, Wall.NORTH, 6),
        at -> {
          read.add(at);
          return 0;
        });
    assertThat(read).containsExactly(0x4E06, 0x4D9E + 0x18);
    assertThat(layers.extent()).contains(new Box(14, 27, 4, 12));
  }

  @Test
  void aLowerDoorHasItsOutermostColumnOnTheUpperLayer() {
    Doorways.draw(layers.pen(), new Door(0x40, Wall.EAST, 0), _ -> 0);
    assertThat(rows(false, new Box(27, 15, 3, 1))).containsExactly("0 0 9");
    assertThat(rows(true, new Box(27, 15, 3, 1))).containsExactly("1 5 0");
  }

  private List<String> rows(boolean lower, Box box) {
    return IntStream.range(box.y(), box.y() + box.height())
        .mapToObj(y ->
            IntStream.range(box.x(), box.x() + box.width())
                .mapToObj(x -> "" + layers.word(lower, x, y))
                .collect(Collectors.joining(" ")))
        .toList();
  }
}
