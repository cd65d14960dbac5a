package z3ed.overworld;

import java.util.Locale;
import z3ed.api.UserError;

/// The door that an [Exit] draws open, in tiles from the top left of its area.
public record ExitDoor(Style style, int x, int y) {
  private static final int OTHER_STYLE = 0x8000;

  /// Link starts inside, so the game has its doors this many rows below his tile.
  private static final int BELOW = 2;

  public enum Style {
    NONE,
    WOODEN,
    BOMBED,
    SANCTUARY,
    CASTLE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// Where there is none, the place is where Link would walk out of one.
  public static ExitDoor of(Exit exit) {
    boolean big = exit.door() == 0;
    int word = big ? exit.bigDoor() : exit.door();
    if (word == 0) {
      return new ExitDoor(Style.NONE, exit.x(), exit.y() + BELOW);
    }
    boolean other = (word & OTHER_STYLE) != 0;
    Style style =
        big ? (other ? Style.CASTLE : Style.SANCTUARY) : (other ? Style.BOMBED : Style.WOODEN);
    return new ExitDoor(style, PositionWord.x(word), PositionWord.y(word));
  }

  /// `exit` with this door and no other.
  public Exit on(Exit exit) {
    return switch (style) {
      case NONE -> exit.withDoors(0, 0);
      case WOODEN, BOMBED -> exit.withDoors(word(), 0);
      case SANCTUARY, CASTLE -> exit.withDoors(0, word());
    };
  }

  private int word() {
    int word =
        PositionWord.of(x, y, style == Style.BOMBED || style == Style.CASTLE ? OTHER_STYLE : 0);
    if (word == 0) {
      throw UserError.usage("the game takes a %s door at (0, 0) for none".formatted(style));
    }
    return word;
  }
}
