package z3ed.message;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;

class TypingTest {
  /// 28 characters to a line.
  private static final Ruler EVEN = new Ruler(_ -> 6);

  private static List<Script> lines(String text) {
    return Stream.of(text.split("\\|", -1)).map(Script::parse).toList();
  }

  @Test
  void everyCodeIsSpelledInAWayThatReadsBack() {
    for (int code = 0; code < Codes.END; code++) {
      var script = new Script(Codes.length(code) == 2 ? Bytes.of(code, 0xFF) : Bytes.of(code));
      assertThat(Script.parse(script.toString())).isEqualTo(script);
    }
    assertThat(Script.parse("Az9[...] [Y][$62][w:2][SFX:7F][K]").codes())
        .hasToString("00333D43595E62" + "6B02" + "797F" + "7E");
  }

  @Test
  void whatAWordProcessorTypesBecomesTheGamesOwn() {
    assertThat(Script.parse("“It’s\u00A0‘late’… — or\u202Fnot–so\u00ADon[…]”"))
        .hasToString("\"It's 'late'[...] - or not-soon[...]\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Café | column 4: the game has no character 'é' (U+00E9)",
        "a😀 | column 2: the game has no character '😀' (U+1F600)",
        "a[Q] | column 2: there is no code [Q]",
        "[W] | needs a hexadecimal byte, as in [W:01]",
        "[W:100] | needs a hexadecimal byte",
        "[W:] | needs a hexadecimal byte",
        "[K:01] | there is no code",
        "[$7F] | there is no code",
        "[$6B] | there is no code",
        "a [b c | column 3: the bracket '[' is no part of a code"
      })
  void whatHasNoCodeIsNamedWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> Script.parse(text)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a|b|c|d|e|f|g; a[2]b[3]c[K][V]d[V]e[V]f[K][V]g",
        "|a||b|; a[K][2]b",
        "[W:02]|a|[2]b[3]|c|[K]|[V]d|[CH2]; [W:02]a[2]b[3]c[K][V]d[CH2]",
        "a|b[2]c[3]d; a[2]b[3]c[K][V]d",
        "[3]a[2]b[1]c; [3]a[2]b[1]c"
      })
  void typedLinesGetTheCommandsThatTheyLack(String typed, String expected) {
    assertThat(Typesetter.join(lines(typed))).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "aaaaaaaaaaaaa bbbbbbbbbbbbbb c; aaaaaaaaaaaaa bbbbbbbbbbbbbb[2]c",
        "aaaaaaaaaaaaa bbbbbbbbbbbbbbb; aaaaaaaaaaaaa[2]bbbbbbbbbbbbbbb",
        "aaaaaaaaaaaaaaaaaaaa well-known; aaaaaaaaaaaaaaaaaaaa well-[2]known",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaabb; aaaaaaaaaaaaaaaaaaaaaaaaaaaa[2]bb",
        "aaaaaaaaaaaaaaaaaaaaaa [L]; aaaaaaaaaaaaaaaaaaaaaa[2][L]",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaa b[2]c[3]d; aaaaaaaaaaaaaaaaaaaaaaaaaaaa[2]b[3]c[K][V]d"
      })
  void wrappingBreaksByPixels(String typed, String expected) {
    assertThat(Typesetter.wrap(lines(typed), EVEN)).hasToString(expected);
  }

  @Test
  void wrappedTextFitsKeepsItsWordsAndIsAllRead() {
    var random = new Random(4);
    var ruler = new Ruler(code -> 3 + code % 6);
    for (int round = 0; round < 200; round++) {
      String text =
          Stream.generate(() -> Long.toString(random.nextLong(1L << random.nextInt(1, 50)), 36))
              .limit(random.nextInt(1, 60))
              .collect(joining(" "));
      Script wrapped = Typesetter.wrap(lines(text), ruler);
      assertThat(ruler.width(wrapped)).isLessThanOrEqualTo(168);
      assertThat(wrapped.toString().replace("[K]", "").replaceAll("\\[[23V]]", " "))
          .isEqualTo(text);
      assertThat(wrapped.toString())
          .matches("[^\\[]+(\\[2][^\\[]+(\\[3][^\\[]+(\\[K](\\[V][^\\[]+){1,3})*)?)?");
      assertThat(Typesetter.wrap(List.of(wrapped), ruler)).isEqualTo(wrapped);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a[2]b[3]c[K][V]d; a|b|c[K]|d; a b c d",
        "a[3]b[...]; a|[3]b[...]; a b...",
        "[2]a[L][S:01]; [2]a[L][S:01]; a[L]",
        "a[2]b[3]c[V]d; a|[2]b|[3]c|[V]d; a b c d"
      })
  void linesKeepTheirCommandsUnlessTheBreaksWouldSupplyThem(
      String text, String typed, String words) {
    assertThat(Typesetter.split(Script.parse(text))).isEqualTo(lines(typed));
    assertThat(Script.parse(text).words()).isEqualTo(words);
  }

  @Test
  void anyMessageSplitsIntoLinesThatJoinToIt() {
    var random = new Random(5);
    List<String> pieces = List.of("a", " ", "[1]", "[2]", "[3]", "[V]", "[K]", "[L]", "[S:74]");
    for (int round = 0; round < 2000; round++) {
      var text =
          Script.parse(
              random.ints(round % 12, 0, pieces.size()).mapToObj(pieces::get).collect(joining()));
      assertThat(Typesetter.join(Typesetter.split(text))).isEqualTo(text);
    }
  }
}
