package z3ed.workspace.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

/// All the histories. Each has a folder named by its ROM's path, which it also keeps in the file
/// `rom`.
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

  /// The history that `rom` had under another name: it ends in this content, and its own file has
  /// that no more.
  Optional<Journal> formerHistory(Path rom, Bytes content) {
    if (!Files.isDirectory(root)) {
      return Optional.empty();
    }
    try (Stream<Path> folders = Files.list(root)) {
      return folders
          .filter(folder -> !folder.equals(folderOf(rom)))
          .filter(folder -> mentions(folder, content.sha256()))
          .sorted(Comparator.comparingLong(Shelf::lastUsed).reversed())
          .flatMap(folder -> ifLeftBy(rom, content, folder).stream())
          .findFirst();
    } catch (IOException e) {
      throw UserError.cannot("read", root, e);
    }
  }

  /// Far quicker than parsing every history.
  private static boolean mentions(Path folder, String sha256) {
    try {
      return Files.readString(folder.resolve("steps"), ISO_8859_1).contains(sha256);
    } catch (IOException _) {
      return false;
    }
  }

  private static long lastUsed(Path folder) {
    return folder.resolve("steps").toFile().lastModified();
  }

  private static Optional<Journal> ifLeftBy(Path rom, Bytes content, Path folder) {
    try {
      var journal = new Journal(folder);
      List<Step> steps = journal.stepsUpTo(content.sha256());
      if (steps.isEmpty()) {
        return Optional.empty();
      }
      // A history that ends where it began fits every copy of the clean ROM. Renaming keeps a
      // file's time, so a newer file is such a copy.
      boolean freshCopy =
          steps.getFirst().sha256().equals(content.sha256())
              && rom.toFile().lastModified() > lastUsed(folder);
      Path former = Path.of(Text.read(folder.resolve("rom")));
      return freshCopy || (Files.isRegularFile(former) && content.isContentOf(former))
          ? Optional.empty()
          : Optional.of(journal);
    } catch (UserError | InvalidPathException _) {
      // Another ROM's damaged history is reported when that ROM is used.
      return Optional.empty();
    }
  }
}
