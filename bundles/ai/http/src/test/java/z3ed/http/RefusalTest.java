package z3ed.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
  @ParameterizedTest
  @CsvSource({
    "retry-after, 2, PT2S",
    "retry-after-ms, 1500.0, PT1.5S",
    "retry-after, 'Wed, 21 Oct 2015 07:28:00 GMT', PT0S",
    "retry-after, soon,"
  })
  void aDelayIsReadInEachForm(String header, String value, Duration delay) {
    assertThat(Refusal.of(429, Map.of(header, value), "").retryAfter())
        .isEqualTo(Optional.ofNullable(delay));
  }

  @Test
  void theServerMayOverruleItsStatus() {
    assertThat(Refusal.of(500, Map.of("x-should-retry", "false"), "").isUsuallyPassing()).isFalse();
    assertThat(Refusal.of(400, Map.of("x-should-retry", "true"), "").isUsuallyPassing()).isTrue();
  }

  @Test
  void aProxysPageBecomesOneShortInertLine() {
    assertThat(Refusal.of(502, Map.of(), "<h1>\u001b[2J\n" + "x".repeat(9000)).message())
        .startsWith("<h1>\\u001b[2J x")
        .hasSizeLessThan(600);
  }
}
