package z3ed.editors.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.sprite.Sprite;

class SelectionTest {
  private static final Room BARE =
      new Room(
          RoomHeader.of(Bytes.generate(RoomHeader.SIZE, _ -> 0)),
          0,
          0,
          0,
          0,
          0,
          false,
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of());

  /// A room with a keese in each of those columns.
  private static Contents room(int... columns) {
    return new Contents(
        5,
        BARE,
        IntStream.range(0, columns.length)
            .<Thing>mapToObj(i -> new Thing.Actor(i, new Sprite(0x6F, columns[i], 9)))
            .toList(),
        List.of());
  }

  private static Selection select(Contents contents, int index) {
    return Selection.of(contents, contents.things().get(index));
  }

  private static Optional<Integer> rank(Selection selection, Contents contents) {
    return selection.in(contents).map(Thing::index);
  }

  @Test
  void itStaysWithItsThingWhenOthersComeAndGo() {
    Selection selection = select(room(1, 2, 3), 1);
    assertThat(rank(selection, room(2, 3))).contains(0);
    assertThat(rank(selection, room(7, 8, 2, 3))).contains(2);
  }

  @Test
  void itNeverPassesToWhatTakesItsRank() {
    Selection selection = select(room(1, 2, 3), 1);
    assertThat(rank(selection, room(1, 3))).isEmpty();
    assertThat(rank(selection, room(1, 4, 3))).isEmpty();
    assertThat(rank(selection, room(1, 3, 2))).as("another, which only looks like it").isEmpty();
  }

  @Test
  void itNeverPassesToATwin() {
    Selection selection = select(room(1, 2, 2), 2);
    assertThat(rank(selection, room(2, 2))).contains(1);
    assertThat(rank(selection, room(2))).isEmpty();
  }

  @Test
  void itFollowsItsOwnEditsThroughUndoAndRedo() {
    Contents first = room(1, 2, 3);
    Contents moved = room(1, 3, 3);
    Contents reordered = room(3, 1, 3);
    Selection selection = select(first, 1);
    selection.follow(first, first.things().get(1), moved);
    selection.follow(moved, moved.things().get(1), reordered);
    assertThat(
            Stream.of(reordered, moved, first, reordered)
                .map(state -> rank(selection, state).orElseThrow()))
        .containsExactly(0, 1, 1, 0);
  }

  @Test
  void anAdditionThatIsUndoneLeavesNothingSelected() {
    var selection = new Selection(5, Kind.SPRITE);
    selection.follow(room(1, 2), null, room(1, 2, 2));
    assertThat(rank(selection, room(1, 2))).isEmpty();
    assertThat(rank(selection, room(1, 2, 2))).contains(2);
  }

  @Test
  void aChangeIsFoundAlthoughRanksHaveShifted() {
    Contents before = room(1, 2, 3);
    Contents after = room(2, 9);
    assertThat(Changed.between(before, after, Kind.SPRITE, 2, true))
        .contains(new Changed(after, after.things().get(1), true));
    assertThat(Changed.between(before, after, Kind.SPRITE, 0, false))
        .as("what was removed is only outlined")
        .contains(new Changed(after, before.things().get(0), false));
  }
}
