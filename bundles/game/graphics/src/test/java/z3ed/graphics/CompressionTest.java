package z3ed.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.UserError;
import z3ed.testkit.Fixture;

class CompressionTest {
  private static Bytes hex(String text) {
    return Bytes.copyOf(HexFormat.ofDelimiter(" ").parseHex(text));
  }

  @ParameterizedTest
  @CsvSource({
    "GRAPHICS, 02 0A 0B 0C FF, 0A 0B 0C",
    "GRAPHICS, 23 07 FF, 07 07 07 07",
    "GRAPHICS, 44 AA BB FF, AA BB AA BB AA",
    "GRAPHICS, 63 FE FF, FE FF 00 01",
    "GRAPHICS, 01 FF FF FF, FF FF",
    "GRAPHICS, 02 01 02 03 84 01 00 FF, 01 02 03 02 03 02 03 02",
    "MAPS, 02 01 02 03 84 00 01 FF, 01 02 03 02 03 02 03 02",
    "MAPS, 02 01 02 03 A1 00 00 FF, 01 02 03 01 02",
    "MAPS, 00 05 FC 01 00 00 FF, 05 05 05",
    "MAPS, E4 01 09 FF, 09 09",
    "MAPS, 27 07 01 01 02 FF, 07 07"
  })
  void decodesEachCommand(Compression kind, String stream, String data) {
    assertThat(kind.decode(hex(stream), 0, hex(data).size()))
        .isEqualTo(new Compression.Stream(hex(data), new Range(0, hex(stream).size())));
  }

  @ParameterizedTest
  @CsvSource({
    "23 07, past the end",
    "21 07 FF, 'holds 2 bytes, not 4'",
    "00 01 82 00 01 FF, not made yet",
    "E7 FF 00 E7 FF 00 FF, far more"
  })
  void refusesDamage(String stream, String message) {
    assertThatThrownBy(() -> Compression.MAPS.decode(hex(stream), 0, 4))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void splitsAtTheLongestCommand() {
    assertThat(Compression.GRAPHICS.encode(Bytes.EMPTY.resized(0x600)))
        .isEqualTo(hex("E7 FF 00 E5 FF 00 FF"));
    var random = new Random(8);
    assertThat(Compression.GRAPHICS.encode(Bytes.generate(0x800, _ -> random.nextInt())).size())
        .isLessThanOrEqualTo(2053);
  }

  /// Runs of every kind that the format has a command for.
  private static Bytes patterned(Random random, int size, int longestRun) {
    var data = new int[size];
    for (int at = 0; at < size; ) {
      int kind = random.nextInt(5);
      int first = random.nextInt(4) * 85;
      int from = random.nextInt(at + 1);
      for (int i = 0, run = 1 + random.nextInt(longestRun); i < run && at < size; i++, at++) {
        data[at] =
            new int[] {random.nextInt(), first, first + i % 2 * 7, first + i, data[from + i]}[kind];
      }
    }
    return Bytes.of(data);
  }

  @Test
  void whatIsEncodedDecodesToItself() {
    var random = new Random(9);
    for (int round = 0; round < 200; round++) {
      Compression kind = round % 2 == 0 ? Compression.MAPS : Compression.GRAPHICS;
      Bytes data = patterned(random, random.nextInt(2100), round % 3 == 0 ? 1500 : 40);
      Bytes stream = kind.encode(data);
      assertThat(kind.decode(stream, 0, data.size()))
          .isEqualTo(new Compression.Stream(data, new Range(0, stream.size())));
    }
  }

  @Test
  void noStreamIsShorter() {
    var random = new Random(10);
    for (int round = 0; round < 300; round++) {
      Bytes data = patterned(random, 1 + random.nextInt(90), round % 2 == 0 ? 6 : 45);
      assertThat(Compression.MAPS.encode(data).size()).isEqualTo(shortestByTrial(data, true));
      assertThat(Compression.GRAPHICS.encode(data).size()).isEqualTo(shortestByTrial(data, false));
    }
  }

  @Test
  void graphicsGetNoCopyThatRunsIntoItsOwnOutput() {
    var random = new Random(12);
    for (int round = 0; round < 100; round++) {
      assertThat(
              Streams.hasOverlappingCopy(
                  Compression.GRAPHICS.encode(patterned(random, 0x600, 200))))
          .isFalse();
    }
    Bytes repeating = Bytes.generate(0x600, i -> i % 3 * 7);
    assertThat(Streams.hasOverlappingCopy(Compression.GRAPHICS.encodeForGameOnly(repeating)))
        .isTrue();
  }

  /// Tries every command of every length at every position, going forwards.
  private static int shortestByTrial(Bytes data, boolean mayOverlap) {
    var best = new int[data.size() + 1];
    for (int end = 1; end <= data.size(); end++) {
      best[end] = Integer.MAX_VALUE;
      for (int start = 0; start < end; start++) {
        Bytes run = data.slice(start, end - start);
        Predicate<IntUnaryOperator> is = rule -> run.equals(Bytes.generate(run.size(), rule));
        int argument = run.size();
        if (is.test(_ -> run.u8(0)) || is.test(i -> run.u8(0) + i)) {
          argument = 1;
        } else if (is.test(i -> run.u8(i % 2))
            || IntStream.range(0, mayOverlap ? start : start - run.size() + 1)
                .anyMatch(from -> data.has(from, run))) {
          argument = 2;
        }
        best[end] = Math.min(best[end], best[start] + (run.size() > 32 ? 2 : 1) + argument);
      }
    }
    return best[data.size()] + 1;
  }

  @Test
  void isNeverLongerThanTheFixturesOwnStreams() {
    int streams = 0;
    for (JsonNode sheet : Fixture.expected("/graphics/sheets")) {
      if (sheet.get("compressed").asBoolean()) {
        compare(
            Compression.GRAPHICS,
            sheet.get("offset").asInt(),
            sheet.get("stored").asInt(),
            sheet.get("bpp").asInt() == 2 ? 0x800 : 0x600);
        streams++;
      }
    }
    for (JsonNode map : Fixture.expected("/maps/maps")) {
      for (JsonNode stream : List.of(map.get("high"), map.get("low"))) {
        compare(Compression.MAPS, stream.get(0).asInt(), stream.get(1).asInt(), 256);
        streams++;
      }
    }
    assertThat(streams).isEqualTo(211 + 320);
  }

  private static void compare(Compression kind, int offset, int stored, int size) {
    Compression.Stream theirs = kind.decode(Fixture.ROM, offset, size);
    assertThat(theirs.stored().size()).isEqualTo(stored);
    assertThat(kind.encodeForGameOnly(theirs.data()).size()).isLessThanOrEqualTo(stored);
  }
}
