package z3ed.workspace.history;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.store.Delta;

/// A history's `data` file, open for reading.
final class Deltas implements AutoCloseable {
  private final Path path;
  private @Nullable RandomAccessFile file;

  Deltas(Path path) {
    this.path = path;
  }

  /// Nothing if the step's data is damaged or missing.
  Optional<Delta> of(Step step) {
    try {
      if (file == null) {
        file = new RandomAccessFile(path.toFile(), "r");
      }
      var packed = new byte[step.data().length()];
      file.seek(step.data().offset());
      file.readFully(packed);
      return Optional.of(Bytes.copyOf(packed))
          .filter(bytes -> bytes.crc32().equals(step.data().crc32()))
          .map(Delta::new);
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException _) {
      // It was only read.
    }
  }
}
