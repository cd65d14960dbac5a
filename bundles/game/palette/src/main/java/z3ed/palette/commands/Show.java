package z3ed.palette.commands;

import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

@Verb("palette show")
@Command(description = "List one palette's colours.")
public final class Show implements Query<Show.Colors> {
  @Mixin One palette;

  /// A colour as `#RRGGBB`, and as the word in the ROM.
  public record Color(int index, String rgb, int snes) {
    static List<Color> all(List<SnesColor> colors) {
      return IntStream.range(0, colors.size())
          .mapToObj(i -> new Color(i, colors.get(i).hex(), colors.get(i).word()))
          .toList();
    }
  }

  public record Colors(String group, int id, List<Color> colors) implements Report {
    @Override
    public String text() {
      var table = new Table("Index", "RGB", "SNES");
      colors.forEach(color -> table.row(color.index(), color.rgb(), Numbers.hex(color.snes(), 4)));
      return table.toString();
    }
  }

  @Override
  public Colors run(Rom rom, Call call) {
    Key<Palette> key = palette.key();
    return new Colors(PaletteGroup.of(key).toString(), key.id(), Color.all(rom.get(key).colors()));
  }
}
