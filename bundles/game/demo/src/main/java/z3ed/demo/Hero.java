package z3ed.demo;

import java.util.List;
import z3ed.api.rom.Grid;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Planar;
import z3ed.graphics.Sheet;

/// A hooded wanderer in the place of Link's sprite, so that there is something to export and
/// redraw.
final class Hero {
  /// The left half of a figure that faces the player. Each digit is a colour of a ramp from dark to
  /// light.
  private static final List<String> HALF =
      List.of(
          "00000011",
          "00000177",
          "00001799",
          "00017999",
          "00179999",
          "00179111",
          "01771EEE",
          "01771E1E",
          "01771E1E",
          "00171EEE",
          "000171EE",
          "00155111",
          "01577775",
          "15779997",
          "15179997",
          "1E157777",
          "011133CC",
          "00157777",
          "00155777",
          "00011111",
          "00013310",
          "00133310",
          "00111110",
          "00000000");

  private static final int SIDE = 16;
  private static final int LEGS = 20;

  private Hero() {}

  static void lay(Skeleton skeleton) {
    skeleton.put(
        LinkSprite.PLACE.start(),
        Planar.encode(
            Grid.of(Sheet.WIDTH, LinkSprite.HEIGHT, Hero::pixel), LinkSprite.BITS_PER_PIXEL));
  }

  /// One row of a walk, in which he lifts either leg in turn.
  private static int pixel(int x, int y) {
    int column = x % SIDE;
    boolean lifted = x / SIDE % 4 == (column < SIDE / 2 ? 1 : 3);
    int row = y >= LEGS && lifted ? y + 1 : y;
    return row < HALF.size()
        ? Character.digit(HALF.get(row).charAt(Math.min(column, SIDE - 1 - column)), 16)
        : 0;
  }
}
