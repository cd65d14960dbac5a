package z3ed.api.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import z3ed.api.UserError;

/// Windows, and a shared folder on any system, refuses to replace a file that a program has open.
/// Often that is a virus scanner or a reader, which lets go in a moment.
final class InUse {
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final Duration PAUSE = Duration.ofMillis(20);

  private InUse() {}

  interface Attempt<T> {
    T run() throws IOException;
  }

  /// Runs `attempt` until it is no longer refused, and throws the last refusal if that takes too
  /// long.
  static <T> T retrying(Attempt<T> attempt) throws IOException {
    long start = System.nanoTime();
    while (true) {
      try {
        return attempt.run();
      } catch (IOException e) {
        if (!mayBeCauseOf(e) || System.nanoTime() - start > PATIENCE.toNanos()) {
          throw e;
        }
      }
      try {
        Thread.sleep(PAUSE);
      } catch (InterruptedException e) {
        throw UserError.cancelled(e);
      }
    }
  }

  /// Windows gives a sharing violation no type of its own, and words it in the user's language.
  static boolean mayBeCauseOf(IOException failure) {
    return failure instanceof AccessDeniedException
        || (failure.getClass() == FileSystemException.class
            && (File.separatorChar == '\\'
                || String.valueOf(failure.getMessage()).endsWith(" busy")));
  }
}
