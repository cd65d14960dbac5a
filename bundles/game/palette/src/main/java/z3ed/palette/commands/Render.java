package z3ed.palette.commands;

import java.util.LinkedHashMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.picture.Box;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.Swatches;

@Verb("palette render")
@Command(description = "Draw a palette, a group, or all of them as swatches.")
public final class Render implements Query<Written> {
  private static final int MARGIN = 12;
  private static final int CAPTION = 16;
  private static final int WIDEST = 1280;

  @Mixin Choice choice;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The PNG to write.")
  OutputFile output;

  @Override
  public Written run(Rom rom, Call call) {
    // Palettes flow like words in a paragraph.
    var places = new LinkedHashMap<Key<Palette>, Box>();
    int left = MARGIN;
    int top = MARGIN;
    int right = 0;
    int bottom = 0;
    for (Key<Palette> key : choice.some(rom)) {
      PaletteGroup group = PaletteGroup.of(key);
      int width = Math.max(group.columns() * Swatches.SIDE, Picture.textWidth(caption(key), 2));
      if (left > MARGIN && (left + width > WIDEST || key.id() == 0)) {
        left = MARGIN;
        top = bottom;
      }
      var box = new Box(left, top, width, CAPTION + group.rows() * Swatches.SIDE);
      places.put(key, box);
      left += width + MARGIN;
      right = Math.max(right, left);
      bottom = Math.max(bottom, top + box.height() + MARGIN);
    }
    var sheet = new Picture(right, bottom, Picture.PAPER);
    places.forEach((key, box) -> {
      sheet.text(box.x(), box.y(), caption(key), 2, Picture.INK);
      sheet.paste(
          Swatches.draw(rom.get(key).colors(), PaletteGroup.of(key).columns()),
          box.x(),
          box.y() + CAPTION);
    });
    return Written.file(output.png(), sheet.png());
  }

  private static String caption(Key<Palette> key) {
    return PaletteGroup.of(key) + " " + key.id();
  }
}
