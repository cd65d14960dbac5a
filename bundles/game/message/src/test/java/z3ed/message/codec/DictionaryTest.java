package z3ed.message.codec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.message.Script;

class DictionaryTest {
  @Test
  void theLongestWordFirstIsNotAlwaysShortest() {
    var dictionary =
        new Dictionary(Stream.of("ab", "bcd").map(word -> Script.parse(word).codes()).toList());
    assertThat(dictionary.compress(Script.parse("abcd"))).hasToString("1A89");
    // An argument is no letter, whatever its value.
    assertThat(dictionary.compress(Script.parse("[W:1A]b"))).hasToString("6B1A1B");
  }

  @Test
  void noEncodingIsShorterThanOurs() {
    var random = new Random(7);
    for (int round = 0; round < 300; round++) {
      List<Bytes> words =
          Stream.generate(() -> Bytes.generate(random.nextInt(2, 6), _ -> random.nextInt(2)))
              .limit(6)
              .toList();
      var dictionary = new Dictionary(words);
      var script =
          Script.parse(
              Stream.generate(() -> List.of("A", "B", "A", "B", "[S:01]").get(random.nextInt(5)))
                  .limit(random.nextInt(15))
                  .collect(joining()));
      Bytes stored = dictionary.compress(script);
      assertThat(dictionary.expand(stored)).isEqualTo(script);
      assertThat(stored.size()).isEqualTo(shortestOfAll(script.codes(), 0, words));
    }
  }

  /// Tries every way.
  private static int shortestOfAll(Bytes codes, int at, List<Bytes> words) {
    if (at == codes.size()) {
      return 0;
    }
    int length = codes.u8(at) == 0x7A ? 2 : 1;
    int best = length + shortestOfAll(codes, at + length, words);
    for (Bytes word : words) {
      if (codes.has(at, word)) {
        best = Math.min(best, 1 + shortestOfAll(codes, at + word.size(), words));
      }
    }
    return best;
  }
}
