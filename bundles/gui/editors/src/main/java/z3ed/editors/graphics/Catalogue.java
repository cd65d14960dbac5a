package z3ed.editors.graphics;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.editors.parts.Named;
import z3ed.editors.parts.Spare;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Sheet;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.Painter;
import z3ed.graphics.picture.PaletteRow;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Job;

/// What is known of all sheets. Each list goes with [Sheets#ALL].
///
/// @param rows those of `graphics list`
/// @param free the bytes that compressed sheets may still grow by where they are
record Catalogue(List<Named> names, List<JsonNode> rows, List<Picture> pictures, int free) {
  static Catalogue read(Job job) {
    JsonNode listing = job.run("graphics", "list");
    Rom rom = job.rom();
    return new Catalogue(
        Sheets.named(job.caller().names(), use -> use.name().toLowerCase(Locale.ROOT)),
        Stream.concat(listing.path("sheets").valueStream(), Stream.of(listing.path("link")))
            .toList(),
        Sheets.ALL.stream()
            .map(drawing -> Painter.draw(drawing.get(rom), PaletteRow.colors(null, drawing, rom)))
            .toList(),
        Spare.bytes(job, Sheet.class));
  }

  Drawing firstDrawn() {
    return Sheets.ALL.get(
        IntStream.range(0, rows.size())
            .filter(i -> !rows.get(i).path("blank").asBoolean())
            .findFirst()
            .orElse(0));
  }

  void describe(int index, Form form) {
    JsonNode row = rows.get(index);
    boolean compressed = row.path("compressed").asBoolean();
    form.clear()
        .heading(index == Sheet.COUNT ? LinkSprite.TITLE : "Sheet " + Numbers.hex(index, 2));
    if (row.hasNonNull("name")) {
      form.show("Label", Text.oneLine(row.path("name").asText()));
    }
    form.show("Use", row.path("use").asText())
        .show("Pixels", row.path("width") + " x " + row.path("height"))
        .show("Depth", row.path("bpp") + " bits a pixel")
        .show("Default palette", row.path("palette").asText())
        .heading("In the ROM")
        .show("Offset", Numbers.hex(row.path("offset").asInt(), 6))
        .show(
            compressed ? "Compressed" : "Stored",
            Numbers.count(row.path("stored").asInt(), "byte"));
    if (compressed) {
      form.show("Free for sheets", Numbers.count(free, "byte"));
    }
    if (row.hasNonNull("same_data_as")) {
      form.show("Same data as", Numbers.hex(row.path("same_data_as").asInt(), 2));
    }
  }
}
