package z3ed.workspace.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.workspace.RomFile;

/// Finds a ROM's history among all of them. Each has a folder named by the ROM's path, which it
/// also keeps in the file `rom`.
record Shelf(Path root) {
  static Shelf in(Path dataDir) {
    return new Shelf(dataDir.resolve("z3ed").resolve("history"));
  }

  Path folderOf(Path rom) {
    return root.resolve(Bytes.utf8(rom.toString()).sha256().substring(0, 24));
  }

  /// Records whose history this is. It comes before the first step.
  void label(Path rom) {
    AtomicFile.create(folderOf(rom).resolve("rom"), Bytes.utf8(rom.toString()));
  }

  /// If `rom` has no history because it was renamed, brings it the one that ends in its content.
  void follow(Path rom, Bytes content) {
    if (Files.exists(folderOf(rom)) || !Files.isDirectory(root)) {
      return;
    }
    String sha256 = content.sha256();
    try (Stream<Path> folders = Files.list(root)) {
      // The latest first, as several may end in the same content.
      var latest =
          Comparator.comparingLong(
              (Path folder) -> -folder.resolve("steps").toFile().lastModified());
      for (Path folder : folders.sorted(latest).toList()) {
        Optional<Path> former = formerName(folder, sha256);
        if (former.isPresent()) {
          // Where another file has taken the old name, the history is that file's past too.
          copy(folder, rom);
          if (!Files.exists(former.get())) {
            Folders.delete(folder);
          }
          return;
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("move the history in", root, e);
    }
  }

  /// The ROM that `folder` is about, if that last held `sha256` and does so no more.
  private static Optional<Path> formerName(Path folder, String sha256) {
    try {
      var journal = new Journal(folder);
      boolean endsThere =
          Stream.concat(journal.steps().reversed().stream().limit(1), journal.unfinished().stream())
              .anyMatch(step -> step.sha256().equals(sha256));
      if (!endsThere || Folders.isScratch(folder)) {
        return Optional.empty();
      }
      return Optional.of(Path.of(Text.read(folder.resolve("rom"))))
          .filter(
              former -> !Files.exists(former) || !RomFile.content(former).sha256().equals(sha256));
    } catch (UserError | InvalidPathException _) {
      // Another ROM's damaged history is reported when that ROM is used.
      return Optional.empty();
    }
  }

  private void copy(Path folder, Path rom) throws IOException {
    var files = new TreeMap<>(Map.of("rom", Bytes.utf8(rom.toString())));
    for (String name : List.of("steps", "data")) {
      files.put(name, Bytes.copyOf(Files.readAllBytes(folder.resolve(name))));
    }
    Folders.create(folderOf(rom), files);
  }
}
