package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;

/// Files that hold what the product should print.
final class Expected {
  private Expected() {}

  static void check(Path file, String actual) {
    if (Boolean.getBoolean("update")) {
      AtomicFile.write(file, Bytes.utf8(actual));
    }
    assertThat(file).as("if the new text is right, run ./mvnw verify -Dupdate").hasContent(actual);
  }
}
