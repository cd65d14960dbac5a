package z3ed.palette;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Key;

/// The game's tables of palettes. Most leave out the transparent colour that starts each row.
public enum PaletteGroup {
  OW_MAIN(6, 5, 7),
  OW_AUX(20, 3, 7),
  OW_ANIMATED(14, 1, 7),
  HUD(2, 2, 16),
  GLOBAL_SPRITES(2, 4, 15),
  ARMORS(5, 1, 15),
  SWORDS(4, 1, 3),
  SHIELDS(3, 1, 4),
  SPRITES_AUX1(12, 1, 7),
  SPRITES_AUX2(11, 1, 7),
  SPRITES_AUX3(24, 1, 7),
  DUNGEON_MAIN(20, 6, 15),
  GRASS(3, 1, 1),
  OBJECT_3D(2, 1, 8),
  OW_MINI_MAP(2, 8, 16),
  DUNGEON_MAP_SPRITES(1, 3, 7),
  DUNGEON_MAP_BG(1, 6, 16),
  GLOVES(2, 1, 1);

  private static final Map<String, PaletteGroup> BY_NAME =
      Stream.of(values()).collect(Collectors.toMap(Object::toString, group -> group));

  private final int palettes;
  private final int rows;
  private final int columns;

  PaletteGroup(int palettes, int rows, int columns) {
    this.palettes = palettes;
    this.rows = rows;
    this.columns = columns;
  }

  public static PaletteGroup parse(String text) {
    PaletteGroup group = BY_NAME.get(text.toLowerCase(Locale.ROOT).replace('-', '_'));
    if (group != null) {
      return group;
    }
    throw UserError.usage("there is no palette group '%s'".formatted(text))
        .hint("there are: " + Stream.of(values()).map(Object::toString).collect(joining(", ")));
  }

  public static PaletteGroup of(Key<Palette> key) {
    return parse(key.path().split("/", -1)[1]);
  }

  /// Throws a usage error if the group has no such palette.
  public Key<Palette> key(int id) {
    return Key.numbered(
        "palette/" + this,
        Numbers.within("a palette of " + this, id, 0, palettes - 1),
        2,
        Palette.class);
  }

  public List<Key<Palette>> keys() {
    return Key.upTo(palettes, this::key);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int colors() {
    return rows * columns;
  }

  /// The column of the console's rows of 16 that a stored row starts in.
  public int firstColumn() {
    return columns == 16 || this == OBJECT_3D ? 0 : 1;
  }

  /// The name that commands use, which is yaze's where it has one.
  @Override
  public String toString() {
    return this == OBJECT_3D ? "3d_object" : name().toLowerCase(Locale.ROOT);
  }
}
