package z3ed.palette.codec;

import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.Service;
import z3ed.api.harness.TestSuite;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.Swatches;

@Service({Illustrator.class, TestSuite.class})
public final class PaletteIllustrator implements Illustrator<Palette>, TestSuite {
  @Override
  public Class<Palette> type() {
    return Palette.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Palette> key) {
    return Swatches.draw(rom.get(key).colors(), PaletteGroup.of(key).columns());
  }

  @Override
  public List<Box> differences(Key<Palette> key, Palette before, Palette after) {
    return IntStream.range(0, before.colors().size())
        .filter(i -> !before.colors().get(i).equals(after.colors().get(i)))
        .mapToObj(i -> Swatches.box(i, PaletteGroup.of(key).columns()))
        .toList();
  }

  @Override
  public String suite() {
    return "palette_integrity";
  }

  @Override
  public TestSuite.Score test(Rom before, Rom after) {
    return IntegritySuite.run(before, after);
  }
}
