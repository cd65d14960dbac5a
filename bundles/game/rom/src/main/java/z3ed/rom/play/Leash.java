package z3ed.rom.play;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;

/// Runs a program that ends with z3ed, whenever that is told to end.
final class Leash {
  /// How long an emulator that is told to end has to write its saved game.
  private static final Duration GRACE = Duration.ofSeconds(5);

  private @Nullable Process process;
  private boolean ended;

  private Leash() {}

  /// Returns its exit code.
  static int run(ProcessBuilder program) throws IOException {
    var leash = new Leash();
    var hook = new Thread(leash::end);
    try {
      // Before the start, or a signal between the two would leave the program running.
      Runtime.getRuntime().addShutdownHook(hook);
      try {
        return leash.start(program).waitFor();
      } catch (InterruptedException e) {
        leash.end();
        throw UserError.cancelled(e);
      } finally {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    } catch (IllegalStateException e) {
      // Hooks cannot be changed once z3ed is ending.
      throw new UserError(UserError.Kind.FAILED, "cancelled", e);
    }
  }

  private synchronized Process start(ProcessBuilder program) throws IOException {
    if (ended) {
      throw UserError.cancelled(null);
    }
    process = program.start();
    process.getOutputStream().close();
    return process;
  }

  /// The program may be a script that started the real one.
  private synchronized void end() {
    ended = true;
    if (process == null) {
      return;
    }
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroy);
    CompletableFuture.allOf(
            all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, GRACE.toSeconds(), TimeUnit.SECONDS)
        .join();
    all.forEach(ProcessHandle::destroyForcibly);
  }
}
