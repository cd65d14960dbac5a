package z3ed.api.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;

class StoreTest {
  @TempDir Path folder;

  @Test
  void aDeltaLeadsBothWays() throws IOException {
    var random = new Random(4);
    for (int round = 0; round < 300; round++) {
      Bytes a = Bytes.generate(random.nextInt(200), _ -> random.nextInt(3));
      Bytes b =
          Bytes.generate(
              random.nextInt(200),
              i -> i < a.size() && random.nextInt(20) > 0 ? a.u8(i) : random.nextInt(3));
      Delta delta = Delta.between(a, b);
      assertThat(Bytes.copyOf(delta.apply(a.toArray()))).isEqualTo(b);
      assertThat(Bytes.copyOf(delta.apply(b.toArray()))).isEqualTo(a);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs POSIX permissions")
  void replacingKeepsTheLinkAndThePermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "the old, longer content");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
    AtomicFile.write(link, Bytes.utf8("new"));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "link");
  }

  @Test
  void threadsTakeTurnsAndLeaveNoLockBehind() throws IOException {
    Path counter = Files.writeString(folder.resolve("counter"), "0");
    try (var threads = Executors.newFixedThreadPool(8)) {
      for (int i = 0; i < 80; i++) {
        threads.execute(() ->
            Turn.at(
                counter,
                () -> {
                  AtomicFile.write(
                      counter, Bytes.utf8("" + (Numbers.parse(Text.read(counter)) + 1)));
                  return counter;
                }));
      }
    }
    assertThat(counter).hasContent("80");
    assertThat(folder.toFile().list()).containsExactly("counter");
  }

  @Test
  void jsonPastTheDepthLimitIsRefused() {
    assertThat(Json.parse("{\"a\":".repeat(64) + "1" + "}".repeat(64), "file").has("a")).isTrue();
    assertThatThrownBy(() -> Json.parse("{\"a\":".repeat(65) + "1" + "}".repeat(65), "file"))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("64");
  }
}
