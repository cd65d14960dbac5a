package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

/// How to reach a daemon, as one line of a file that only its owner can read.
///
/// @param hello what a launcher says first; a stranger who has taken the port learns only this
/// @param proof the daemon's answer, which it gives to nobody else
/// @param key what the launcher then sends with its request
/// @param started tells this process from a later one with its id
record Address(int port, String hello, String proof, String key, long pid, long started) {
  private static final SecureRandom RANDOM = new SecureRandom();

  static Address of(int port) {
    ProcessHandle self = ProcessHandle.current();
    return new Address(port, secret(), secret(), secret(), self.pid(), startOf(self));
  }

  static String secret() {
    var bytes = new byte[16];
    RANDOM.nextBytes(bytes);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  private static long startOf(ProcessHandle process) {
    return process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
  }

  static boolean isPossible() {
    return !System.getProperty("z3ed.daemon", "").isEmpty();
  }

  /// The launcher works out the file for this user, build and data folder.
  static Path file() {
    if (!isPossible()) {
      throw new UserError(
          "there can be no daemon here: it needs Linux or macOS, bin/z3ed, and HOME to be set");
    }
    return Path.of(System.getProperty("z3ed.daemon"));
  }

  static Optional<Address> read(Path file) {
    try {
      String[] f = Files.readString(file).strip().split(" ", -1);
      return Optional.of(
          new Address(
              Integer.parseInt(f[0]),
              f[1],
              f[2],
              f[3],
              Long.parseLong(f[4]),
              Long.parseLong(f[5])));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  /// It is private from its first byte. It need not survive a power cut, so it is not flushed.
  void write(Path file) throws IOException {
    Path temporary =
        Files.createTempFile(
            AtomicFile.folderOf(file), "address", null, AtomicFile.ownerOnly(file));
    Files.writeString(
        temporary, "%d %s %s %s %d %d\n".formatted(port, hello, proof, key, pid, started));
    AtomicFile.rename(temporary, file);
  }

  /// The daemon, if it is still there. A start time is worked out from the clock, so it may be a
  /// little off.
  Optional<ProcessHandle> process() {
    return ProcessHandle.of(pid)
        .filter(process ->
            Math.abs(startOf(process) - started) <= 2 && process.info().command().isPresent());
  }

  static boolean matches(String given, String secret) {
    return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
  }

  @Override
  public String toString() {
    return "the daemon on port " + port;
  }
}
