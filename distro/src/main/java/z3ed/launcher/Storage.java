package z3ed.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The folder that one Felix keeps its bundle cache in. Felix's own lock does not keep other
/// processes out, so each has its own, named by its process id.
record Storage(Path folder) {
  private static final Pattern NAME = Pattern.compile("z3ed-felix-(\\d{1,18})-\\d+");

  /// Also removes the folders that killed processes left.
  static Storage create() throws IOException {
    Path own = Files.createTempDirectory("z3ed-felix-" + ProcessHandle.current().pid() + "-");
    try (DirectoryStream<Path> all = Files.newDirectoryStream(requireNonNull(own.getParent()))) {
      for (Path other : all) {
        Matcher name = NAME.matcher(other.toFile().getName());
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          new Storage(other).remove();
        }
      }
    }
    return new Storage(own);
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
