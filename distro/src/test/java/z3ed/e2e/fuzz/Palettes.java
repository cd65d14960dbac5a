package z3ed.e2e.fuzz;

import static z3ed.e2e.fuzz.Target.require;
import static z3ed.e2e.fuzz.Target.surely;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.palette.SnesColor;
import z3ed.palette.file.FileFormat;
import z3ed.palette.file.PaletteFile;

/// Palette files. An input is a byte that names the format, or leaves it to be told, and a file.
final class Palettes implements Target {
  private static final List<FileFormat> FORMATS = List.of(FileFormat.values());
  private static final int TOLD = 0x80;
  private static final SnesColor INK = new SnesColor(0x1234);

  @Override
  public List<Bytes> seeds() {
    List<SnesColor> colors = IntStream.range(0, 7).mapToObj(i -> new SnesColor(i * 4001)).toList();
    var seeds = new ArrayList<Bytes>();
    for (int i = 0; i < FORMATS.size(); i++) {
      seeds.add(Bytes.of(i).concat(FORMATS.get(i).write(colors, "seed", 7)));
    }
    seeds.add(Bytes.of(TOLD).concat(FileFormat.JASC.write(colors, "seed", 7)));
    return seeds;
  }

  @Override
  public void check(Bytes input) {
    FileFormat format = input.u8(0) >= TOLD ? null : Target.choice(input, FORMATS);
    PaletteFile file = read(Target.rest(input), format);
    List<SnesColor> colors = file.colors();
    if (colors.isEmpty()) {
      return;
    }
    for (FileFormat other : List.of(FileFormat.JASC, FileFormat.GPL, FileFormat.RIFF)) {
      requireAlike(colors, surely(() -> read(other.write(colors, "copy", 16), null)));
    }
    if (format != null) {
      int index = input.size() % colors.size();
      var changed = new ArrayList<>(colors);
      changed.set(index, INK);
      requireAlike(changed, surely(() -> read(file.with(index, INK), format)));
    }
  }

  private static PaletteFile read(Bytes content, FileFormat format) {
    return PaletteFile.read(new Given("colors.pal", content), format, 0);
  }

  private static void requireAlike(List<SnesColor> colors, PaletteFile file) {
    require(
        rgb(colors).equals(rgb(file.colors())), "a file has the colours that were written to it");
  }

  private static List<Integer> rgb(List<SnesColor> colors) {
    return colors.stream().map(SnesColor::rgb).toList();
  }
}
