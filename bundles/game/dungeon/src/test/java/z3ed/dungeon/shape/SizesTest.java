package z3ed.dungeon.shape;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import z3ed.api.picture.Box;
import z3ed.dungeon.RoomObject;

class SizesTest {
  private static final RoomObject FLOOR = new RoomObject(0x0C5, 8, 8, 0, 1);

  @Test
  void anAreaGrowsEachWayByItself() {
    RoomObject wider = Sizes.next(FLOOR, 1, 0);
    assertThat(Shapes.extent(wider)).contains(new Box(8, 8, 8, 4));
    assertThat(Shapes.extent(Sizes.next(wider, 0, 1))).contains(new Box(8, 8, 8, 8));
    assertThat(Sizes.next(FLOOR, -1, 0)).isEqualTo(FLOOR);
    assertThat(Shapes.extent(Sizes.nearest(FLOOR, 13, 99))).contains(new Box(8, 8, 12, 16));
  }

  @Test
  void sizeZeroMayBeTheLongest() {
    var ceiling = new RoomObject(0x000, 0, 0, 15, 1);
    assertThat(Sizes.next(ceiling, 1, 0).size()).isZero();
  }

  @Test
  void aChestHasOneSize() {
    var chest = new RoomObject(RoomObject.CHEST, 8, 8, 0, 1);
    assertThat(Sizes.varies(chest)).isFalse();
    assertThat(Sizes.nearest(chest, 9, 9)).isEqualTo(chest);
  }
}
