package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rom;
import z3ed.overworld.TileMap;
import z3ed.overworld.codec.MapCodec;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

/// Many edits on the packed fixture, against a plain model of its maps.
class RandomEditsIT extends Desk {
  private final Bench bench = new Bench(new MapCodec());
  private final Random random = new Random(21);

  private List<Grid> maps(Bytes image) {
    Rom decoded = bench.open(RomBytes.of(image));
    return new ArrayList<>(
        decoded.keys(TileMap.class).stream().map(key -> decoded.get(key).tiles()).toList());
  }

  /// Makes the edit in `model`, and returns its command.
  private String nextEdit(List<Grid> model) {
    int map = random.nextInt(160);
    int x = random.nextInt(32);
    int y = random.nextInt(32);
    int tile = (model.get(map).get(x, y) + 1 + random.nextInt(3747)) % 3748;
    model.set(map, model.get(map).with(x, y, tile));
    return setTile(map, x, y, tile);
  }

  private void checkOnlyTheMapsChanged(List<Grid> model) {
    assertThat(maps(bytes())).isEqualTo(model);
    // Told by the format's own ranges, not by our diff: maps, tile32s, their pointers, and the
    // header.
    Ranges allowed =
        Ranges.of(
            new Range(0x058000, 0x05FE70),
            new Range(0x060000, 0x064120),
            new Range(0x018000, 0x01E7F0),
            new Range(0x020000, 0x0267F0),
            new Range(0x0176AC, 0x0177A0),
            new Range(0x01794D, 0x017D0D),
            Header.SIZE_BYTE,
            Header.CHECKSUM,
            new Range(0x168000, 0x1E8000),
            new Range(0x1F0000, 0x200000));
    assertThat(Fixture.ROM.differences(bytes()).minus(allowed)).isEqualTo(Ranges.NONE);
    ok("rom validate");
  }

  @Test
  void fiveHundredEditsAsOneScript() {
    List<Grid> model = maps(Fixture.ROM);
    write("edits.txt", Stream.generate(() -> nextEdit(model)).limit(500).collect(joining("\n")));
    ok("script run edits.txt --output again.sfc");
    ok("script run edits.txt");
    checkOnlyTheMapsChanged(model);
    assertThat(read(folder.resolve("again.sfc")).sha256()).isEqualTo(bytes().sha256());
    assertThat(history()).containsExactly("start", "edit");
  }

  @Test
  void aThousandEditsOneByOneTakeLittleHistory() throws IOException {
    List<Grid> model = maps(Fixture.ROM);
    String halfway = "";
    for (int edit = 1; edit <= 1000; edit++) {
      assertThat(ok(nextEdit(model)).out()).contains("step %d (1 change,".formatted(edit));
      if (edit % 100 == 0) {
        checkOnlyTheMapsChanged(model);
      }
      halfway = edit == 500 ? bytes().sha256() : halfway;
    }
    try (Stream<Path> files = Files.walk(data)) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum())
          .isLessThan(5L * RomBytes.MIB);
    }
    ok("history restore 500");
    assertThat(bytes().sha256()).isEqualTo(halfway);
    ok("history restore 0");
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());
  }
}
