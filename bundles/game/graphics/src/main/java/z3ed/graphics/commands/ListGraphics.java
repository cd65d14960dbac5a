package z3ed.graphics.commands;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Sheet;
import z3ed.graphics.codec.SheetTable;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.PaletteRow;

@Verb("graphics list")
@Command(
    description =
        "List the graphics sheets and Link's sprite: their use, size, place and default palette.")
public final class ListGraphics implements Query<ListGraphics.Listing> {
  @Option(
      names = "--use",
      paramLabel = "USE",
      description = "Only the sheets for background, sprite or menu.")
  Sheet.@Nullable Use use;

  /// `stored` counts the bytes at `offset`. `sameDataAs` is the first sheet that has those bytes
  /// too.
  public record Row(
      @Nullable Integer id,
      @Nullable String name,
      String use,
      int bpp,
      int width,
      int height,
      boolean compressed,
      int offset,
      int stored,
      boolean blank,
      @Nullable Integer sameDataAs,
      String palette) {}

  /// Link has no `id`, and is left out when one use is asked for.
  public record Listing(List<Row> sheets, @Nullable Row link) implements Report {
    @Override
    public String text() {
      var table = new Table("Sheet", "Use", "Bpp", "Size", "Offset", "Bytes", "Palette", "Notes");
      for (Row row : Stream.concat(sheets.stream(), Stream.ofNullable(link)).toList()) {
        table.row(
            row.id() == null ? Drawing.LINK : Names.describe(row.id(), 2, row.name()),
            row.use(),
            row.bpp(),
            row.width() + " x " + row.height(),
            Numbers.hex(row.offset(), 6),
            row.stored(),
            row.palette(),
            Stream.of(
                    row.compressed() ? "" : "not compressed",
                    row.blank() ? "blank" : "",
                    row.sameDataAs() == null
                        ? ""
                        : "same data as " + Numbers.hex(row.sameDataAs(), 2))
                .filter(note -> !note.isEmpty())
                .collect(joining(", ")));
      }
      return table.toString();
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    // It refuses an image with another layout, which the table alone would misread.
    List<Key<Sheet>> keys = rom.keys(Sheet.class);
    var table = new SheetTable(rom.bytes());
    var firstAt = new HashMap<Range, Integer>();
    var rows = new ArrayList<Row>();
    for (Key<Sheet> key : keys) {
      Range place = table.place(key.id());
      Integer twin = firstAt.putIfAbsent(place, key.id());
      if (use == null || use == Sheet.Use.of(key.id())) {
        rows.add(row(new Drawing.OfSheet(key.id()), key.id(), place, twin, rom, call.names()));
      }
    }
    return new Listing(
        rows,
        use != null
            ? null
            : row(new Drawing.OfLink(), null, LinkSprite.PLACE, null, rom, call.names()));
  }

  private static Row row(
      Drawing drawing,
      @Nullable Integer id,
      Range place,
      @Nullable Integer twin,
      Rom rom,
      Names names) {
    return new Row(
        id,
        id == null ? null : names.of("graphics", id).orElse(null),
        (id == null ? Sheet.Use.SPRITE : Sheet.Use.of(id)).name().toLowerCase(Locale.ROOT),
        drawing.bitsPerPixel(),
        Sheet.WIDTH,
        drawing.height(),
        id != null && Sheet.isCompressed(id),
        place.start(),
        place.size(),
        drawing.get(rom).max() == 0,
        twin,
        PaletteRow.usual(drawing, rom.bytes()).toString());
  }
}
