package z3ed.harness.input;

import java.awt.event.MouseEvent;
import java.util.Locale;
import z3ed.api.UserError;

/// The ways to click.
public enum Button {
  LEFT(MouseEvent.BUTTON1),
  RIGHT(MouseEvent.BUTTON3),
  MIDDLE(MouseEvent.BUTTON2),
  DOUBLE(MouseEvent.BUTTON1);

  private static final String PREFIX = "CLICK_TYPE_";

  final int number;

  Button(int number) {
    this.number = number;
  }

  /// Reads `RIGHT` or `CLICK_TYPE_RIGHT`. Throws [UserError] for another word.
  public static Button parse(String type) {
    String name = type.toUpperCase(Locale.ROOT).replace(PREFIX, "");
    try {
      return name.isEmpty() || name.equals("UNSPECIFIED") ? LEFT : valueOf(name);
    } catch (IllegalArgumentException _) {
      throw UserError.usage(
          "Unknown click type '%s': they are LEFT, RIGHT, MIDDLE and DOUBLE".formatted(type));
    }
  }

  static Button of(MouseEvent event) {
    return event.getButton() == RIGHT.number
        ? RIGHT
        : event.getButton() == MIDDLE.number ? MIDDLE : LEFT;
  }

  String spelling() {
    return PREFIX + name();
  }
}
