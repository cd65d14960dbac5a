package z3ed.palette.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class PaletteCodecTest {
  private final Bench bench = new Bench(new PaletteCodec());

  @Test
  void everyPaletteOfTheFixtureIsAsExpected() {
    Rom rom = bench.open(Fixture.ROM);
    assertThat(Fixture.expected("/palettes/groups").size())
        .isEqualTo(PaletteGroup.values().length)
        .isEqualTo(18);
    for (PaletteGroup group : PaletteGroup.values()) {
      assertThat(
              group.keys().stream()
                  .map(key -> rom.get(key).colors().stream().map(SnesColor::word).toList())
                  .toList()
                  .toString()
                  .replace(" ", ""))
          .isEqualTo(Fixture.expected("/palettes/groups/" + group).toString());
    }
  }

  @Test
  void randomPalettesReadBack() {
    var random = new Random(13);
    var written = new HashMap<Key<Palette>, Palette>();
    Rom before = bench.open(Fixture.ROM);
    before
        .keys(Palette.class)
        .forEach(key ->
            written.put(
                key, before.get(key).map((_, _) -> new SnesColor(random.nextInt(0x10000)))));
    Rom after = bench.open(bench.edit(Fixture.ROM, tx -> written.forEach(tx::put)));
    written.forEach((key, palette) -> assertThat(after.get(key)).isEqualTo(palette));
  }

  @Test
  void grassGoesToEveryCopyThatIsStillAnOperand() {
    RomBytes patched = Fixture.patched(Fixture.ROM, 0x075644, Bytes.of(0x22));
    RomBytes after =
        bench.edit(
            patched,
            tx -> tx.put(PaletteGroup.GRASS.key(0), new Palette(List.of(new SnesColor(0x1234)))));
    assertThat(patched.differences(after).minus(Header.CHECKSUM).runs())
        .containsExactly(Range.sized(0x05FEA9, 2), Range.sized(0x075625, 2));
  }
}
