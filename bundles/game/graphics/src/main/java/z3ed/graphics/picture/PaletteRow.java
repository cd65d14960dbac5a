package z3ed.graphics.picture;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Rom;
import z3ed.graphics.GraphicsSets;
import z3ed.graphics.Sheet;
import z3ed.graphics.file.Colors;
import z3ed.palette.PaletteGroup;

/// The colours of one of the ROM's palettes that a tile can be drawn in.
///
/// @param first the index of the colour that value 1 takes
/// @param values how many values the tile has, with the transparent 0
public record PaletteRow(PaletteGroup group, int id, int first, int values) {
  /// The sprite sheets that the game loads into the right half of a row.
  private static final Set<Integer> HIGH_SPRITES = Set.of(0xC5, 0xC6, 0xCD, 0xCE, 0xCF, 0xD1, 0xD2);

  /// The index at which the right half of a row of 15 starts.
  private static final int HIGH = 8;

  /// Reads `gray` or `GROUP[:ID[:FIRST]]`. With no text, a row that the game could draw it in.
  public static Colors colors(@Nullable String text, Drawing drawing, Rom rom) {
    if (text == null) {
      return usual(drawing, rom.bytes()).colors(rom);
    }
    return text.matches("(?i)gr[ae]y")
        ? Colors.gray(drawing.values())
        : parse(text, drawing).colors(rom);
  }

  private static PaletteRow parse(String text, Drawing drawing) {
    String[] parts = text.split(":", 3);
    PaletteGroup group = PaletteGroup.parse(parts[0]);
    List<Integer> starts = starts(group, drawing.values());
    if (starts.isEmpty()) {
      throw UserError.usage(
          "%s needs %d colours in a row, and %s has %d"
              .formatted(drawing.title(), drawing.values() - 1, group, group.columns()));
    }
    int first = parts.length > 2 ? Numbers.typed(parts[2]) : starts.getFirst();
    if (!starts.contains(first)) {
      throw UserError.usage(
              "the colours of %s cannot start at index %d of %s"
                  .formatted(drawing.title(), first, group))
          .hint("they can start at " + starts.stream().map(String::valueOf).collect(joining(", ")));
    }
    return new PaletteRow(
        group, parts.length > 1 ? Numbers.typed(parts[1]) : 0, first, drawing.values());
  }

  /// The console cuts each row of 16 colours into runs of `values`, each starting with the
  /// transparent one.
  public static List<Integer> starts(PaletteGroup group, int values) {
    return IntStream.range(0, group.colors())
        .filter(i ->
            (i % group.columns() + group.firstColumn()) % values == 1
                && i % group.columns() + values - 1 <= group.columns())
        .boxed()
        .toList();
  }

  public static List<Colors> all(int values, Rom rom) {
    var all = new ArrayList<Colors>();
    for (PaletteGroup group : PaletteGroup.values()) {
      for (int first : starts(group, values)) {
        group
            .keys()
            .forEach(key -> all.add(new PaletteRow(group, key.id(), first, values).colors(rom)));
      }
    }
    return all;
  }

  /// Each tile picks its row when it is drawn, so no row is right for a whole sheet. This is one of
  /// the right kind, and the right half.
  public static PaletteRow usual(Drawing drawing, RomBytes rom) {
    int values = drawing.values();
    if (!(drawing instanceof Drawing.OfSheet(int id))) {
      return new PaletteRow(PaletteGroup.ARMORS, 0, 0, values);
    }
    return switch (Sheet.Use.of(id)) {
      case MENU -> new PaletteRow(PaletteGroup.HUD, 0, 5, values);
      case SPRITE ->
          new PaletteRow(
              PaletteGroup.GLOBAL_SPRITES, 0, HIGH_SPRITES.contains(id) ? HIGH : 0, values);
      case BACKGROUND -> {
        GraphicsSets.Slot slot =
            GraphicsSets.firstSlot(rom, id).orElse(new GraphicsSets.Slot(true, 1));
        yield slot.outdoors()
            ? new PaletteRow(
                slot.isHigh() ? PaletteGroup.OW_AUX : PaletteGroup.OW_MAIN, 0, 0, values)
            : new PaletteRow(PaletteGroup.DUNGEON_MAIN, 0, slot.isHigh() ? HIGH : 0, values);
      }
    };
  }

  public Colors colors(Rom rom) {
    return Colors.of(
        "the palette " + this, rom.get(group.key(id)).colors().subList(first, first + values - 1));
  }

  /// As `--palette` takes it.
  @Override
  public String toString() {
    return group + ":" + id + ":" + first;
  }
}
