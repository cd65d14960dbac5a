package z3ed.overworld.feature;

import java.util.Locale;

/// The kinds of [Feature].
public enum Kind {
  SPRITE("Sprite", "sprite"),
  ITEM("Item", "pot_item"),
  ENTRANCE("Leads to", "entrance"),
  HOLE("Leads to", "entrance"),
  EXIT("From room", "room"),
  TRANSPORT("From the whirlpool in", "overworld_map");

  private final String heading;
  private final String nameType;

  Kind(String heading, String nameType) {
    this.heading = heading;
    this.nameType = nameType;
  }

  /// What a feature's id is, for the top of a column.
  public String heading() {
    return heading;
  }

  /// The type of that id in [Names].
  public String nameType() {
    return nameType;
  }

  /// Whether each area has a list of them. Of the others the game has one table, of fixed length.
  public boolean isListedByArea() {
    return this == SPRITE || this == ITEM;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
