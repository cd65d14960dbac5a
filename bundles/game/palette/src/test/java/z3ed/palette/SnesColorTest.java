package z3ed.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnesColorTest {
  @ParameterizedTest
  @CsvSource({
    "FF0000, 0x001F",
    "#00ff00, 0x03E0",
    "Blue, 0x7C00",
    "F8F8F8, 0x7FFF",
    "0x0F0F0F, 0x0421"
  })
  void readsHexAndNames(String text, int word) {
    assertThat(SnesColor.parse(text).word()).isEqualTo(word);
  }

  @Test
  void everyColourSurvivesEightBits() {
    assertThat(
            IntStream.range(0, 0x8000)
                .filter(word -> SnesColor.ofRgb(new SnesColor(word).rgb()).word() != word))
        .isEmpty();
    assertThat(new SnesColor(0x7FFF).hex()).isEqualTo("#FFFFFF");
  }

  @ParameterizedTest
  @ValueSource(strings = {"red", "blue", "yellow", "purple", "black", "white"})
  void tintingKeepsBrightnessAndTheSpareBit(String name) {
    SnesColor tint = SnesColor.parse(name);
    for (int word = 0; word < 0x10000; word += 7) {
      int tinted = new SnesColor(word).tinted(tint).word();
      assertThat(Math.abs(brightness(tinted) - brightness(word))).isLessThanOrEqualTo(0.501);
      assertThat(tinted >> 15).isEqualTo(word >> 15);
    }
  }

  private static double brightness(int word) {
    return 0.299 * (word & 31) + 0.587 * ((word >> 5) & 31) + 0.114 * ((word >> 10) & 31);
  }

  @Test
  void aMidToneTurnsToTheTint() {
    int word = SnesColor.parse("388838").tinted(SnesColor.parse("red")).word();
    assertThat(word & 31).isGreaterThan(3 * ((word >> 5) & 31)).isGreaterThan(3 * (word >> 10));
  }
}
