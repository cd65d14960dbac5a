package z3ed.workspace.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Names;
import z3ed.api.RomBytes;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Location;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;

class ValueMergeTest {
  record Enemy(int kind, int x, int y) {}

  record Room(int floor, Grid tiles, List<Enemy> enemies, @FixedLength List<Integer> slots) {}

  private static final RomCodec<Room> CODEC =
      new RomCodec<>() {
        @Override
        public String name() {
          return "rooms";
        }

        @Override
        public Class<Room> type() {
          return Room.class;
        }

        @Override
        public Decoded<Room> open(RomBytes rom) {
          throw new AssertionError("merging values reads no ROM");
        }
      };

  private static final Wording<Room> WORDING =
      new Wording<>(CODEC, new Key<>("room", Room.class), Names.NONE);
  private static final Grid FLAT = Grid.of(4, 4, (_, _) -> 0);
  private static final Enemy A = new Enemy(1, 1, 1);
  private static final Enemy B = new Enemy(2, 2, 2);
  private static final Enemy C = new Enemy(3, 3, 3);
  private static final Enemy D = new Enemy(4, 4, 4);

  private final List<Conflict> conflicts = new ArrayList<>();

  private Room merge(Room base, Room ours, Room theirs) {
    return (Room)
        new ValueMerge(WORDING, Side.OURS, conflicts).merge(Spot.ENTRY, base, ours, theirs);
  }

  private static Room with(Enemy... enemies) {
    return new Room(0, FLAT, List.of(enemies), List.of());
  }

  private static List<Change> diff(Room before, Room after) {
    var changes = new ArrayList<Change>();
    new ValueDiff(WORDING, changes).compare(Spot.ENTRY, before, after);
    return changes;
  }

  /// Each field, cell and slot is changed by one side, the other, both alike, both differently, or
  /// none.
  @Test
  void everyPlaceIsMergedOnItsOwn() {
    var random = new Random(6);
    Function<int[], Room> room =
        v ->
            new Room(
                v[0],
                Grid.of(4, 4, (x, y) -> v[1 + 4 * y + x]),
                List.of(),
                IntStream.of(v).skip(17).boxed().toList());
    for (int round = 0; round < 1000; round++) {
      int[] base = random.ints(25, 0, 2).toArray();
      int[] ours =
          IntStream.of(base).map(v -> random.nextInt(4) == 0 ? random.nextInt(4) : v).toArray();
      int[] theirs =
          IntStream.of(base).map(v -> random.nextInt(4) == 0 ? random.nextInt(4) : v).toArray();
      int[] expected =
          IntStream.range(0, 25).map(i -> ours[i] == base[i] ? theirs[i] : ours[i]).toArray();
      long clashes =
          IntStream.range(0, 25)
              .filter(i -> ours[i] != base[i] && theirs[i] != base[i] && ours[i] != theirs[i])
              .count();
      conflicts.clear();
      assertThat(merge(room.apply(base), room.apply(ours), room.apply(theirs)))
          .isEqualTo(room.apply(expected));
      assertThat(conflicts).hasSize((int) clashes);
      assertThat(diff(room.apply(base), room.apply(ours)))
          .hasSize((int) IntStream.range(0, 25).filter(i -> ours[i] != base[i]).count());
    }
  }

  /// Each element is left, moved or removed by one side only, and each side adds its own at the
  /// end.
  @Test
  void disjointListEditsAllSurviveInEitherOrder() {
    var random = new Random(7);
    for (int round = 0; round < 2000; round++) {
      List<Enemy> base =
          IntStream.range(0, random.nextInt(8))
              .mapToObj(i -> new Enemy(i, 10 * i, 10 * i))
              .toList();
      List<List<Enemy>> sides = List.of(new ArrayList<>(), new ArrayList<>());
      var expected = new ArrayList<Enemy>();
      for (Enemy enemy : base) {
        int side = random.nextInt(2);
        List<Enemy> fate =
            List.of(
                    List.of(enemy),
                    List.of(new Enemy(enemy.kind(), 500 + enemy.x(), enemy.y())),
                    List.<Enemy>of())
                .get(random.nextInt(3));
        sides.get(side).addAll(fate);
        sides.get(1 - side).add(enemy);
        expected.addAll(fate);
      }
      for (int side = 0; side < 2; side++) {
        if (random.nextBoolean()) {
          expected.add(new Enemy(100 + side, 1000 + side, 1000 + side));
          sides.get(side).add(expected.getLast());
        }
      }
      for (List<List<Enemy>> order : List.of(sides, sides.reversed())) {
        Room merged =
            merge(
                with(base.toArray(Enemy[]::new)),
                with(order.get(0).toArray(Enemy[]::new)),
                with(order.get(1).toArray(Enemy[]::new)));
        assertThat(conflicts).isEmpty();
        assertThat(merged.enemies()).containsExactlyInAnyOrderElementsOf(expected);
      }
    }
  }

  @Test
  void twoAdditionsAreBothKeptAndEqualOnesOnce() {
    assertThat(merge(with(A), with(A, B, C), with(C, A, D)).enemies()).containsExactly(A, B, C, D);
    assertThat(conflicts).isEmpty();
  }

  @Test
  void oneElementIsMergedByField() {
    assertThat(
            merge(with(A, B), with(C, A, new Enemy(2, 9, 2)), with(A, new Enemy(2, 2, 8)))
                .enemies())
        .containsExactly(C, A, new Enemy(2, 9, 8));
    assertThat(conflicts).isEmpty();
  }

  @Test
  void movingOneElementTwoWaysIsAConflictAndNotTwoElements() {
    assertThat(merge(with(A), with(new Enemy(1, 5, 5)), with(new Enemy(1, 6, 6))).enemies())
        .hasSize(1);
    assertThat(conflicts).extracting(Conflict::at).containsExactly("enemies[0]");
  }

  @Test
  void removingWhatTheOtherSideChangedIsAConflict() {
    assertThat(merge(with(A, B), with(A), with(A, new Enemy(2, 7, 2))).enemies())
        .containsExactly(A);
    assertThat(conflicts)
        .singleElement()
        .extracting(Conflict::at, Conflict::ours)
        .containsExactly("enemies[1]", null);
  }

  record Thing(int kind, @Location int x, @Location int y, int holds) {}

  private Object things(Side winner, List<Thing> base, List<Thing> ours, List<Thing> theirs) {
    conflicts.clear();
    return new ValueMerge(WORDING, winner, conflicts).merge(Spot.ENTRY, base, ours, theirs);
  }

  private void assertClash(List<Thing> base, List<Thing> ours, List<Thing> theirs) {
    for (Side winner : Side.values()) {
      assertThat(things(winner, base, ours, theirs)).isEqualTo(winner == Side.OURS ? ours : theirs);
      assertThat(conflicts).hasSize(1);
    }
  }

  @Test
  void aLocationIsOneValue() {
    List<Thing> base = List.of(new Thing(1, 1, 1, 0));
    List<Thing> moved = List.of(new Thing(1, 5, 1, 0));
    assertClash(base, moved, List.of(new Thing(1, 1, 5, 0)));
    assertThat(things(Side.OURS, base, moved, List.of(new Thing(1, 1, 1, 7))))
        .isEqualTo(List.of(new Thing(1, 5, 1, 7)));
    assertThat(conflicts).isEmpty();
  }

  @Test
  void aReplacementDoesNotInheritTheOtherSidesEdit() {
    assertClash(
        List.of(new Thing(1, 1, 1, 0)),
        List.of(new Thing(2, 5, 5, 0)),
        List.of(new Thing(1, 1, 1, 7)));
  }

  @Test
  void anElementThatChangedItsTurnIsNeitherDoubledNorRevived() {
    var b = new Thing(2, 2, 2, 0);
    var c = new Thing(3, 3, 3, 0);
    List<Thing> base = List.of(new Thing(1, 1, 1, 0), b, c);
    List<Thing> ours = List.of(b, c, new Thing(1, 5, 5, 0));
    assertClash(base, ours, List.of(b, c));
    assertClash(base, ours, List.of(b, c, new Thing(1, 6, 6, 0)));
    assertClash(base, ours, List.of(new Thing(1, 1, 1, 7), b, c));
    assertThat(things(Side.OURS, base, ours, List.of(new Thing(1, 5, 5, 0), b, c))).isEqualTo(ours);
  }

  @Test
  void aConflictNamesItsCellAndAllThreeValues() {
    Function<Integer, Room> cell =
        value -> new Room(0, FLAT.with(2, 3, value), List.of(), List.of());
    merge(cell.apply(1), cell.apply(2), cell.apply(3));
    assertThat(conflicts)
        .containsExactly(
            new Conflict(
                "room", "tiles(2, 3)", 1, 2, 3, "room, tiles(2, 3): was 1; ours 2, theirs 3"));
  }

  @Test
  void anInsertionIsOneChange() {
    assertThat(diff(with(A, B, C), with(D, A, B, C)))
        .singleElement()
        .extracting(Change::at, Change::after)
        .containsExactly("enemies[0]", D);
  }
}
