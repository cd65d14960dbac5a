package z3ed.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.command.Setting;

class AddressTest {
  private static final Setting SOURCE = Setting.of("x.base_url", "", null, "X_URL");

  @ParameterizedTest
  @CsvSource({
    "http://localhost:8080/v1, true, true",
    "127.0.0.1:8080, true, true",
    "http://[::1]:1, true, true",
    "http://192.168.1.20, true, true",
    "http://100.100.1.1, true, true",
    "http://[fd00::1], true, true",
    "http://gpu-box:1234, true, true",
    "http://gpu.local, true, true",
    "http://100.128.0.1, false, false",
    "http://203.0.113.9, false, false",
    "http://[2001:db8::1], false, false",
    "http://localhost.example.com, false, false",
    "https://example.com, false, true",
    "example.com/v1, false, true"
  })
  void aKeyGoesInTheClearOnlyToALocalHost(String url, boolean local, boolean mayHaveKey) {
    assertThat(Address.of(url, SOURCE).isLocal()).isEqualTo(local);
    assertThat(Address.of(url, SOURCE).keepsSecrets()).isEqualTo(mayHaveKey);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"https://me:hunter2@example.com", "https://example.com?key=hunter2", "hunter2://"})
  void aUrlWithASecretIsRefusedAndNotRepeated(String url) {
    assertThatThrownBy(() -> Address.of(url, SOURCE))
        .hasMessageContaining("x.base_url")
        .hasMessageNotContaining("hunter2");
  }
}
