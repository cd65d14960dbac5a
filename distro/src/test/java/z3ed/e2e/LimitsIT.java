package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import org.junit.jupiter.api.Test;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

/// The limits on input, and on memory.
class LimitsIT extends Desk {
  @Test
  void whatIsOverALimitIsRefusedUnreadAndWhatDoesNotFitInMemorySaysSo() throws IOException {
    sparse("huge", 5L << 30);
    sparse("full.txt", Text.LIMIT);
    write("lines.txt", "\n".repeat(1_000_001));
    write("deep.yaml", "a: " + "[".repeat(100_000));
    write("long.yaml", "a: 1\nb: " + "A".repeat(2 * RomBytes.MIB));
    fails("entry import --from long.yaml", 1, "line 2", "limit of 1 MiB");
    fails("rom info --rom huge", 1, "limit of 8 MiB");
    fails("patch apply --patch huge", 1, "limit of 32 MiB");
    fails("entry import --from huge", 1, "limit of 64 MiB");
    fails("entry import --from deep.yaml", 1, "max 64");
    fails("script run lines.txt", 1, "limit of 1,000,000 lines");
    fails("plugin install huge", 1, "limit of 256 MiB");

    Result starved = shell("Z3ED_JAVA_OPTS=-Xmx48m z3ed script run full.txt");
    assertThat(starved.out())
        .containsPattern(
            "^error: this needs more than the \\d+ MiB of memory.*\nhint: .*-Xmx.*\n$");
    assertThat(starved.exit()).isEqualTo(1);
    assertThat(bytes()).isEqualTo(Fixture.ROM);
  }

  private void sparse(String name, long size) throws IOException {
    try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(size);
    }
  }
}
