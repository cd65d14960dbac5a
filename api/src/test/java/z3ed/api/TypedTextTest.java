package z3ed.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Numbers, words and names as people type them.
class TypedTextTest {
  @ParameterizedTest
  @CsvSource({"31, 31", "0x1F, 31", "0X1f, 31", "$1F, 31", "010, 10", "-4, -4"})
  void readsNumbers(String text, int value) {
    assertThat(Numbers.parse(text)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1F", "0x", "1.5", "1,000", "٣", "0xFFFFFFFF", "99999999999"})
  void refusesWhatIsNoNumber(String text) {
    assertThatThrownBy(() -> Numbers.parse(text))
        .isInstanceOfSatisfying(
            UserError.class, e -> assertThat(e.kind()).isEqualTo(UserError.Kind.USAGE));
  }

  @ParameterizedTest
  @CsvSource({"034, 34 or 0x034", "0010, 10 or 0x0010", "01F, write 0x01F"})
  void hexadecimalWithoutItsPrefixIsNotTakenForAnotherNumber(String text, String advice) {
    assertThatThrownBy(() -> Numbers.typed(text)).hasMessageEndingWith(advice);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "007, 7", "100, 100", "0x034, 52"})
  void aTypedNumberThatCanMeanOneThingIsRead(String text, int value) {
    assertThat(Numbers.typed(text)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "2C, write 0x2C",
    "firerod, did you mean 0x07 (fire rod)?",
    "heart piece, did you mean 0x17 (piece of heart)?"
  })
  void anUnknownNameGetsWhatWasMeant(String typed, String hint) {
    var names =
        new Names(_ ->
            List.of(
                new Names.Name(7, "fire rod", false), new Names.Name(23, "piece of heart", false)));
    assertThatThrownBy(() -> names.id("item", typed))
        .isInstanceOfSatisfying(
            UserError.class, e -> assertThat(e.hints().getFirst()).endsWith(hint));
  }

  @Test
  void quotesGroupAndBackslashesStay() {
    assertThat(Words.split("a \"b c\"\t--to='C:\\new dir\\' “d e”\u00A0#f \"\""))
        .containsExactly("a", "b c", "--to=C:\\new dir\\", "d e", "#f", "");
    assertThatThrownBy(() -> Words.split("hero's house")).hasMessageContaining("not closed");
  }

  @Test
  void aWordGetsTheQuotesThatCmdKnowsUnlessAShellWouldActOnIt() {
    assertThat(Words.join(List.of("my hack\\a.sfc", "Link's", "", "$8000", "50%", "new dir\\")))
        .isEqualTo("\"my hack\\a.sfc\" \"Link's\" \"\" '$8000' '50%' 'new dir\\'");
  }

  @Test
  void shorteningCutsNoCharacterInTwo() {
    assertThat(Text.shortened("abc", 3)).isEqualTo("abc");
    assertThat(Text.shortened("abcd", 3)).isEqualTo("abc...");
    assertThat(Text.shortened("ab😀", 3)).isEqualTo("ab...");
  }

  @Test
  void splittingUndoesJoining() {
    var random = new Random(2);
    String letters = "ab \"'\\#$“”’\t";
    for (int round = 0; round < 2000; round++) {
      List<String> words =
          Stream.generate(() ->
                  random
                      .ints(random.nextInt(6), 0, letters.length())
                      .mapToObj(i -> letters.substring(i, i + 1))
                      .collect(joining()))
              .limit(3)
              .toList();
      assertThat(Words.split(Words.join(words))).isEqualTo(words);
    }
  }

  @Test
  void textFromOutsideCannotCommandATerminal() {
    assertThat(Text.inert("a\033[2J\u009B\r\nb")).isEqualTo("a\\u001b[2J\\u009b\\u000d\nb");
    assertThat(Text.oneLine("a\r\nerror: b")).isEqualTo("a error: b");
  }

  @Test
  void namesResolveWholeAndTheProjectsWin() {
    var names =
        new Names(_ ->
            List.of(
                new Names.Name(9, "bush", true),
                new Names.Name(1, "bush", false),
                new Names.Name(2, "deep water", false),
                new Names.Name(3, "deep water", false),
                new Names.Name(4, "moldorm (boss)", false)));
    assertThat(names.id("tile", "BUSH")).isEqualTo(9);
    assertThat(names.id("tile", "Moldorm_boss")).isEqualTo(4);
    assertThatThrownBy(() -> names.id("tile", "deep water"))
        .isInstanceOfSatisfying(
            UserError.class, e -> assertThat(e.hints().getFirst()).contains("0x02", "0x03"));
    assertThatThrownBy(() -> names.id("tile", "moldorm"))
        .isInstanceOfSatisfying(
            UserError.class,
            e -> assertThat(e.hints().getFirst()).contains("0x04 (moldorm (boss))"));
  }
}
