package z3ed.graphics.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.graphics.Planar;
import z3ed.graphics.Sheet;
import z3ed.graphics.file.ColorReader;
import z3ed.graphics.file.Colors;
import z3ed.graphics.file.Png;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.PaletteRow;

/// Reads files as drawings, in the way that the options of one import ask for.
final class DrawingReader {
  private final Rom rom;
  private final @Nullable FileFormat format;
  private final @Nullable String palette;
  private final boolean byIndex;

  /// All of the ROM's rows, by their number of values.
  private final Map<Integer, List<Colors>> rows = new HashMap<>();

  DrawingReader(Rom rom, @Nullable FileFormat format, @Nullable String palette, boolean byIndex) {
    this.rom = rom;
    this.format = format;
    this.palette = palette;
    this.byIndex = byIndex;
  }

  Grid read(Drawing drawing, String name, Bytes file) {
    FileFormat named =
        Png.is(file) ? FileFormat.PNG : FileFormat.forName(name).orElse(FileFormat.PNG);
    try {
      return switch (requireNonNullElse(format, named)) {
        case PNG -> image(drawing, Png.read(file, Sheet.WIDTH, drawing.height()));
        case RAW -> planar(drawing, file);
      };
    } catch (UserError e) {
      throw e.in("cannot import %s as %s".formatted(name, drawing.title()));
    }
  }

  private static Grid planar(Drawing drawing, Bytes file) {
    int size = Planar.size(drawing.height(), drawing.bitsPerPixel());
    if (file.size() != size) {
      throw new UserError(
          "it has %s, and must have %d, at %d bits a pixel and not compressed"
              .formatted(Numbers.count(file.size(), "byte"), size, drawing.bitsPerPixel()));
    }
    return Planar.decode(file, drawing.bitsPerPixel());
  }

  private Grid image(Drawing drawing, Png png) {
    if (byIndex) {
      return png.indices(drawing.values());
    }
    var reader = new ColorReader(png);
    Optional<Colors> known =
        palette != null
            ? Optional.of(PaletteRow.colors(palette, drawing, rom))
            : png.exportedColors().filter(colors -> colors.rgb().size() == drawing.values());
    if (known.isPresent()) {
      return reader.read(known.get());
    }
    return reader.read(
        List.of(PaletteRow.colors(null, drawing, rom), Colors.gray(drawing.values())),
        rows.computeIfAbsent(drawing.values(), values -> PaletteRow.all(values, rom)),
        drawing.get(rom));
  }
}
