package z3ed.harness.script;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/// What a step can do. Each is one operation of the harness.
public enum Action {
  CLICK("Click", "target", "widget_key", "x", "y", "item", "type", "modifiers"),
  DRAG(
      "Drag",
      "target",
      "widget_key",
      "from_x",
      "from_y",
      "to_x",
      "to_y",
      "via",
      "type",
      "modifiers"),
  TYPE("Type", "target", "widget_key", "text", "clear_first"),
  PRESS("PressKey", "keys", "target", "widget_key"),
  SCROLL("Scroll", "target", "widget_key", "x", "y", "amount", "modifiers"),
  WAIT("Wait", "condition", "widget_key", "timeout_ms", "poll_interval_ms"),
  ASSERT("Assert", "condition", "widget_key", "failure_message"),
  SCREENSHOT("Screenshot", "output_path", "window_title", "region", "format");

  private final String operation;
  private final String keys;

  Action(String operation, String... keys) {
    this.operation = operation;
    this.keys = String.join(" ", keys);
  }

  public String operation() {
    return operation;
  }

  /// Those of its request. The first is its subject, which the short form of a step gives.
  List<String> keys() {
    return List.of(keys.split(" "));
  }

  /// Those that a step must have, besides its subject.
  List<String> required() {
    return switch (this) {
      case DRAG -> List.of("from_x", "from_y", "to_x", "to_y");
      case TYPE -> List.of("text");
      case PRESS -> List.of("keys");
      case SCROLL -> List.of("amount");
      default -> List.of();
    };
  }

  /// The one of that word or operation, in any letter case.
  public static Optional<Action> named(String name) {
    String word = name.replace("_", "");
    return Stream.of(values())
        .filter(action ->
            word.equalsIgnoreCase(action.name()) || word.equalsIgnoreCase(action.operation))
        .findFirst();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
