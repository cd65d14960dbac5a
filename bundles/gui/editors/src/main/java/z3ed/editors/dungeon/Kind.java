package z3ed.editors.dungeon;

import java.awt.Color;
import z3ed.api.picture.Overlay;

/// The lists that a room's things are in. A click finds the later kinds first.
enum Kind {
  OBJECT("object", "objects", 0xB8C0D0),
  DOOR("door", "doors", Overlay.DOOR),
  BLOCK("block", "blocks", 0xC8A078),
  TORCH("torch", "torches", 0xFFA040),
  POT("pot", "pots", Overlay.ITEM),
  ENTRANCE("entrance", "entrances", 0x70E890),
  SPRITE("sprite", "sprites", Overlay.SPRITE);

  /// As its commands have it.
  final String noun;

  /// Its list, as a change names it.
  final String field;

  private final int rgb;

  Kind(String noun, String field, int rgb) {
    this.noun = noun;
    this.field = field;
    this.rgb = rgb;
  }

  Color color() {
    return new Color(rgb);
  }

  /// Whether the room's picture leaves it out, so that only a marker shows it.
  boolean isUnseen() {
    return this == POT || this == ENTRANCE || this == SPRITE;
  }
}
