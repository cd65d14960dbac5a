package z3ed.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;

class CodecLawsTest {
  private record Level(int value) {}

  /// Four bytes, of which it reads the bits in `mask` and writes whole bytes at `stride` apart.
  private record Levels(int mask, int stride) implements RomCodec<Level> {
    @Override
    public String name() {
      return "levels";
    }

    @Override
    public Class<Level> type() {
      return Level.class;
    }

    @Override
    public Decoded<Level> open(RomBytes rom) {
      return new Decoded<>() {
        @Override
        public List<Key<Level>> keys() {
          return Key.upTo(4, id -> Key.numbered("level", id, 1, Level.class));
        }

        @Override
        public Level read(Key<Level> key) {
          return new Level(rom.u8(0x100 + key.id()) & mask);
        }

        @Override
        public Ranges claims() {
          return Ranges.of(Range.sized(0x100, 4));
        }

        @Override
        public void write(SortedMap<Key<Level>, Level> changed, RomWriter out) {
          changed.forEach(
              (key, level) -> out.write(0x100 + stride * key.id(), Bytes.of(level.value())));
        }
      };
    }
  }

  private static void check(Levels codec) {
    CodecLaws.check(codec, Fixture.ROM, (_, random) -> new Level(random.nextInt(16)));
  }

  @Test
  void rightCodecsPass() {
    org.assertj.core.api.Assertions.assertThatCode(
            () -> {
              check(new Levels(0xFF, 1));
              CodecLaws.check(
                  new Notes(Pool.Reach.ONE_BANK),
                  Notes.emptyRom(),
                  (_, random) -> Notes.of(random.nextInt(255), 1));
            })
        .doesNotThrowAnyException();
  }

  @Test
  void aCodecThatLosesBitsOrWritesElsewhereFails() {
    assertThatThrownBy(() -> check(new Levels(0x0F, 1)))
        .hasMessageContaining("bits that the codec does not understand survive");
    assertThatThrownBy(() -> check(new Levels(0xFF, 2)))
        .hasMessageContaining("is stored and reads back");
  }
}
