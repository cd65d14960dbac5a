package z3ed.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintTest {
  private static final RomBytes IMAGE = RomBytes.of(Bytes.generate(0x2000, i -> i / 0x400));
  private static final Range LOOKED_AT = new Range(0x800, 0x900);

  private static final Map<String, Consumer<RomBytes>> PARTLY =
      Map.of(
          "u24", rom -> assertThat(rom.u24(0x87F)).isEqualTo(0x020202),
          "slice", rom -> assertThat(rom.slice(LOOKED_AT).size()).isEqualTo(0x100),
          "has", rom -> assertThat(rom.has(0x880, Bytes.of(2))).isTrue(),
          "isAll", rom -> assertThat(rom.isAll(2, LOOKED_AT)).isTrue(),
          "sum", rom -> assertThat(rom.sum(LOOKED_AT)).isEqualTo(0x200),
          "mismatch", rom -> assertThat(IMAGE.mismatch(rom, 0x800, 0x900)).isNegative(),
          "copyTo", rom -> rom.copyTo(new byte[0x100], 0, LOOKED_AT),
          "a view of all", rom -> assertThat(rom.slice(0, rom.size()).u8(0x880)).isEqualTo(2));

  private static final List<Function<RomBytes, Object>> WHOLLY =
      List.of(
          Bytes::toArray,
          Bytes::buffer,
          Bytes::latin1,
          Bytes::sha256,
          Bytes::crc32,
          Bytes::hashCode,
          IMAGE::equals,
          IMAGE::differences,
          IMAGE::concat,
          rom -> rom.indexOf(Bytes.of(9), 0),
          rom -> rom.resized(0x4000),
          rom -> rom.with(0, Bytes.of(1)));

  private static boolean holdsAfterAChangeAt(int offset, Consumer<RomBytes> reader) {
    var footprint = new Footprint(IMAGE);
    reader.accept(footprint.watched());
    return new Footprint(IMAGE.with(offset, Bytes.of(0xEE))).adopt(footprint);
  }

  @Test
  void onlyAChangeToWhatWasReadCounts() {
    PARTLY.forEach((name, reader) -> {
      assertThat(holdsAfterAChangeAt(0x880, reader)).as(name).isFalse();
      assertThat(holdsAfterAChangeAt(0x7FF, reader)).as(name).isTrue();
      assertThat(holdsAfterAChangeAt(0x900, reader)).as(name).isTrue();
    });
  }

  @Test
  void readingAllDependsOnAll() {
    for (var reader : WHOLLY) {
      assertThat(holdsAfterAChangeAt(0x1FFF, rom -> assertThat(reader.apply(rom)).isNotNull()))
          .as("reader %d", WHOLLY.indexOf(reader))
          .isFalse();
    }
  }

  @Test
  void whatIsAdoptedIsPassedOn() {
    var first = new Footprint(IMAGE);
    assertThat(first.watched().u8(0x880)).isEqualTo(2);
    var second = new Footprint(IMAGE.with(0, Bytes.of(7)));
    assertThat(second.adopt(first)).isTrue();
    assertThat(new Footprint(IMAGE.with(0x880, Bytes.of(7))).adopt(second)).isFalse();
    assertThat(new Footprint(RomBytes.of(IMAGE.resized(0x4000))).adopt(first)).isFalse();
  }

  @Test
  void aFileIsComparedToItsEnd(@TempDir Path folder) throws IOException {
    Bytes content = Bytes.generate(0x18001, i -> i % 251);
    Path file = Files.write(folder.resolve("file"), content.toArray());
    assertThat(content.isContentOf(file)).isTrue();
    assertThat(content.resized(0x18000).isContentOf(file)).isFalse();
    assertThat(content.resized(0x18002).isContentOf(file)).isFalse();
    assertThat(RomBytes.of(content).with(0x18000, Bytes.of(0xFF)).isContentOf(file)).isFalse();
  }
}
