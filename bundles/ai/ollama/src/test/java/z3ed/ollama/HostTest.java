package z3ed.ollama;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          box | http://box:11434
          box:8000 | http://box:8000
          :8000 | http://127.0.0.1:8000
          0.0.0.0 | http://127.0.0.1:11434
          0.0.0.0:9 | http://127.0.0.1:9
          [::] | http://[::1]:11434
          ::1 | http://[::1]:11434
          [::1] | http://[::1]:11434
          [::1]:8000 | http://[::1]:8000
          http://box | http://box
          https://box/ai | https://box/ai
          box:99999 | http://box:11434
          "box:8000" | http://box:8000
          my_box | http://my_box:11434
          """)
  void isReadAsOllamaReadsIt(String given, String meant) {
    assertThat(Host.url(given)).isEqualTo(meant);
  }
}
