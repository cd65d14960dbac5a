package z3ed.editors.palette;

import java.util.List;
import z3ed.editors.parts.Named;
import z3ed.palette.PaletteGroup;

/// The groups of palettes, in words.
final class Groups {
  static final List<PaletteGroup> ALL = List.of(PaletteGroup.values());

  private Groups() {}

  /// Each under its place in [#ALL].
  static List<Named> named() {
    return ALL.stream().map(group -> new Named(ALL.indexOf(group), "", group.toString())).toList();
  }

  static String about(PaletteGroup group) {
    return switch (group) {
      case OW_MAIN -> "The overworld's ground, cliffs and trees";
      case OW_AUX -> "An overworld area's own buildings and scenery";
      case OW_ANIMATED -> "The overworld's water and flowers";
      case HUD -> "The HUD, menus and text";
      case GLOBAL_SPRITES -> "Sprites everywhere, in the Light and Dark World";
      case ARMORS -> "Link, in each mail";
      case SWORDS -> "Link's swords";
      case SHIELDS -> "Link's shields";
      case SPRITES_AUX1, SPRITES_AUX2, SPRITES_AUX3 -> "Sprites, by area or room";
      case DUNGEON_MAIN -> "The walls and floors of rooms";
      case GRASS -> "The overworld's backdrop, for each world";
      case OBJECT_3D -> "The Triforce and the crystals";
      case OW_MINI_MAP -> "The world map";
      case DUNGEON_MAP_SPRITES -> "The marks on a dungeon's map";
      case DUNGEON_MAP_BG -> "A dungeon's map";
      case GLOVES -> "Link's gloves";
    };
  }
}
