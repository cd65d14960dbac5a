package z3ed.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
  private static List<String> piped(byte[] input) {
    var in = new ByteArrayInputStream(input);
    return Stream.generate(() -> Messages.next(in))
        .takeWhile(Optional::isPresent)
        .flatMap(lines -> lines.orElseThrow().stream())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF# why\r\na #1\r\n\r\nb\r\n",
        "a #1\r  # why\rb",
        "\u00A0a #1\t\n\u00A0\nb\n\n"
      })
  void linesAsEditorsSaveThem(String text) {
    assertThat(piped(text.getBytes(UTF_8))).containsExactly("a #1", "b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "ISO-8859-1"})
  void anotherEncodingIsNamedAsTheCause(String encoding) {
    assertThatThrownBy(
            () -> piped("a\u00E9\n".getBytes(java.nio.charset.Charset.forName(encoding))))
        .hasMessage("the input is not UTF-8 text");
  }
}
