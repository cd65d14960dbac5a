package z3ed.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UserErrorTest {
  /// A NUL is to every system what a * or a ? is to Windows.
  @Test
  void aNameThatTheSystemRefusesIsNoBug() {
    UserError error = UserError.of(catchThrowable(() -> Path.of("a\0b")), "a bug");
    assertThat(error).hasMessageStartingWith("'a\0b' cannot be a path: ");
    assertThat(error.hints()).isEmpty();
    assertThat(UserError.of(error, "a bug")).isSameAs(error);
    assertThat(UserError.of(new IllegalStateException(), "a bug").hints()).containsExactly("a bug");
  }
}
