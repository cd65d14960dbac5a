package z3ed.overworld;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.api.rom.Minor;
import z3ed.palette.SnesColor;

/// What the game loads for an [Area]. A component is null or empty where the ROM has no table for
/// it: layers have only music, and those from `backdrop` on need ZSCustomOverworld.
///
/// @param size which cannot be changed
/// @param graphics the set that replaces four of the background sheets
/// @param palette the set that names its `ow_aux` and `ow_animated` palettes
/// @param sign the message on its signs
/// @param music 16 times the ambient sound, plus the song. The Light World has four: the opening,
///   Zelda rescued, with the Master Sword, and Agahnim beaten
/// @param spriteGraphics in the Light World one for each state, and elsewhere one
/// @param spritePalettes likewise
/// @param mosaic the edges that it is left by with a mosaic: 8 up, 4 down, 2 left and 1 right
/// @param animatedSheet the sheet with the last frame of the water; the others are in the one
///   before
/// @param secondLayer the map that is drawn over or under it, or 0xFF for none
/// @param sheets the eight background sheets, in place of `graphics`; 0xFF is the world's default
@SuppliedBy("overworld")
public record AreaProperties(
    Area.Size size,
    @Minor @Id @Nullable Integer graphics,
    @Minor @Id @Nullable Integer palette,
    @Minor @Id(value = "message", digits = 3, entries = "message") @Nullable Integer sign,
    @Minor @Id @FixedLength List<Integer> music,
    @Minor @Id @FixedLength List<Integer> spriteGraphics,
    @Minor @Id @FixedLength List<Integer> spritePalettes,
    @Minor @Nullable SnesColor backdrop,
    @Minor @Nullable Integer mainPalette,
    @Minor @Id(digits = 1) @Nullable Integer mosaic,
    @Minor @Id @Nullable Integer animatedSheet,
    @Minor @Id @Nullable Integer secondLayer,
    @Minor @Id @FixedLength List<Integer> sheets) {
  /// The half of map 0x80 that lies under the bridge has graphics of its own. It goes by the number
  /// of the room that leads there.
  public static final int UNDER_THE_BRIDGE = 0x181;

  public AreaProperties {
    music = List.copyOf(music);
    spriteGraphics = List.copyOf(spriteGraphics);
    spritePalettes = List.copyOf(spritePalettes);
    sheets = List.copyOf(sheets);
  }

  public static Key<AreaProperties> key(int parent) {
    return Key.numbered("overworld/area", parent, 2, AreaProperties.class);
  }

  /// Asks `values` for each property's numbers, as [#get] gives them.
  public static AreaProperties of(Area.Size size, Function<AreaProperty, List<Integer>> values) {
    Integer backdrop = only(values.apply(AreaProperty.BACKDROP));
    return new AreaProperties(
        size,
        only(values.apply(AreaProperty.GRAPHICS)),
        only(values.apply(AreaProperty.PALETTE)),
        only(values.apply(AreaProperty.SIGN)),
        values.apply(AreaProperty.MUSIC),
        values.apply(AreaProperty.SPRITE_GRAPHICS),
        values.apply(AreaProperty.SPRITE_PALETTE),
        backdrop == null ? null : new SnesColor(backdrop),
        only(values.apply(AreaProperty.MAIN_PALETTE)),
        only(values.apply(AreaProperty.MOSAIC)),
        only(values.apply(AreaProperty.ANIMATED_SHEET)),
        only(values.apply(AreaProperty.SECOND_LAYER)),
        values.apply(AreaProperty.SHEETS));
  }

  /// The numbers that the ROM holds for `property`: none, one or several.
  public List<Integer> get(AreaProperty property) {
    return switch (property) {
      case GRAPHICS -> listOf(graphics);
      case PALETTE -> listOf(palette);
      case SIGN -> listOf(sign);
      case MUSIC -> music;
      case SPRITE_GRAPHICS -> spriteGraphics;
      case SPRITE_PALETTE -> spritePalettes;
      case BACKDROP -> listOf(backdrop == null ? null : backdrop.word());
      case MAIN_PALETTE -> listOf(mainPalette);
      case MOSAIC -> listOf(mosaic);
      case ANIMATED_SHEET -> listOf(animatedSheet);
      case SECOND_LAYER -> listOf(secondLayer);
      case SHEETS -> sheets;
    };
  }

  public AreaProperties with(AreaProperty property, List<Integer> values) {
    return of(size, other -> other == property ? values : get(other));
  }

  private static @Nullable Integer only(List<Integer> values) {
    return values.isEmpty() ? null : values.getFirst();
  }

  private static List<Integer> listOf(@Nullable Integer value) {
    return value == null ? List.of() : List.of(value);
  }
}
