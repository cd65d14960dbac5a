package z3ed.launcher;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The folder that one Felix keeps its bundle cache in. Felix's own lock does not keep other
/// processes out, so each has its own, named by its process id.
record Storage(Path folder) {
  private static final Pattern NAME = Pattern.compile("z3ed-felix-(\\d{1,18})-\\d+");

  /// `createTempDirectory` would spend 15 ms on a secure random name. Making a folder fails if
  /// anything has its name, which is as safe.
  static Storage create() throws IOException {
    String name =
        "z3ed-felix-"
            + ProcessHandle.current().pid()
            + "-"
            + Long.toUnsignedString(System.nanoTime());
    Path own = Path.of(System.getProperty("java.io.tmpdir"), name);
    boolean posix = own.getFileSystem().supportedFileAttributeViews().contains("posix");
    return new Storage(
        posix
            ? Files.createDirectory(
                own,
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
            : Files.createDirectory(own));
  }

  /// Removes the folders that killed processes left.
  void sweep() {
    for (String other : requireNonNullElse(folder.toFile().getParentFile().list(), new String[0])) {
      Matcher name = NAME.matcher(other);
      if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
        new Storage(folder.resolveSibling(other)).remove();
      }
    }
  }

  void remove() {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | UncheckedIOException _) {
      // Another user's, or another process is removing it too.
    }
  }
}
