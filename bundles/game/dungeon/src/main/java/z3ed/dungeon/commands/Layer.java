package z3ed.dungeon.commands;

import java.util.Locale;
import z3ed.api.UserError;

/// A `--layer` option.
enum Layer {
  /// List 1, or list 3 where the order of chests or stairs demands it.
  UPPER(1, 3),
  FIRST(1, 1),
  LOWER(2, 2),
  THIRD(3, 3);

  static final String CHOICES = "upper or lower; or the editors' 1, 2 or 3.";

  final int list;
  final int otherList;

  Layer(int list, int otherList) {
    this.list = list;
    this.otherList = otherList;
  }

  static Layer parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "upper" -> UPPER;
      case "1", "bg1" -> FIRST;
      case "lower", "2", "bg2" -> LOWER;
      case "3", "bg3" -> THIRD;
      default ->
          throw UserError.usage("there is no layer '%s'".formatted(text))
              .hint(
                  "write upper or lower, or count from 1 as the editors do: 1 is the upper layer, 2 the lower, and 3 the upper again");
    };
  }

  static Layer of(boolean lower) {
    return lower ? LOWER : UPPER;
  }

  /// As results name it.
  static String name(boolean lower) {
    return lower ? "lower" : "upper";
  }

  boolean isLower() {
    return this == LOWER;
  }
}
