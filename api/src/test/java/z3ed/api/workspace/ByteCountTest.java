package z3ed.api.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;

class ByteCountTest {
  private static final Bytes NOISE =
      Bytes.generate(
          2 * RomBytes.BANK,
          new Random(1).ints(1, 255).limit(2 * RomBytes.BANK).boxed().toList()::get);
  private static final RomBytes ROM = RomBytes.of(NOISE);

  @Test
  void bookkeepingAndBlankGrowthAreNotCounted() {
    RomBytes grown =
        RomBytes.of(ROM.concat(Bytes.generate(RomBytes.BANK, i -> i < 100 ? 0 : 0xFF)))
            .with(Header.CHECKSUM.start(), Bytes.of(0, 0, 0, 0))
            .with(Header.SIZE_BYTE.start(), Bytes.of(0));
    assertThat(new ByteCount(ROM, grown).changed().size()).isZero();
    assertThat(
            new ByteCount(ROM, grown.with(ROM.size() + 500, Bytes.of(1, 0xFF, 3))).changed().size())
        .isEqualTo(3);
  }

  @Test
  void dataThatMovedIsToldFromDataThatIsNewOrCopied() {
    RomBytes copied = RomBytes.of(ROM.concat(ROM.slice(100, 200)).concat(Bytes.of(0, 7, 7)));
    assertThat(new ByteCount(ROM, copied).moved().size()).isZero();
    var moved = new ByteCount(ROM, copied.with(100, Bytes.EMPTY.resized(200)));
    assertThat(moved.changed().size()).isEqualTo(402);
    assertThat(moved.moved().size()).isEqualTo(400);
  }
}
