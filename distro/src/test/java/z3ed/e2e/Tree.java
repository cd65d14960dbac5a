package z3ed.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/// All the files under a folder.
final class Tree {
  private Tree() {}

  static List<Path> files(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// The checksum of each, by its path from `folder`.
  static Map<String, String> checksums(Path folder) {
    var checksums = new TreeMap<String, String>();
    files(folder)
        .forEach(
            file -> checksums.put(folder.relativize(file).toString(), Desk.read(file).sha256()));
    return checksums;
  }
}
