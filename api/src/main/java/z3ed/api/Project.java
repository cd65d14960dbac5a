package z3ed.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import z3ed.api.store.AtomicFile;

/// The folder that holds a hack's labels, stamps and policies. It may come from a stranger, so what
/// it holds is data and never code.
public record Project(Path root) {
  public static final String MARK = ".yaze";

  /// A file or folder in the project's `.yaze/`. Neither need exist.
  public Path file(String name) {
    return root.resolve(MARK).resolve(name);
  }

  /// As [#file], with links followed. One that leads out of the project is refused, since a cloned
  /// project could aim it at any file of the user's.
  public Path ownFile(String name) {
    return own(file(name));
  }

  /// As [#ownFile], for any path that one of the project's files names.
  public Path own(Path named) {
    Path file = AtomicFile.resolve(named);
    if (!file.startsWith(AtomicFile.resolve(root))) {
      boolean link = named.normalize().startsWith(root.normalize());
      throw new UserError(
          "%s %s out of the project, so it was not used"
              .formatted(named, link ? "is a link that leads" : "leads"));
    }
    return file;
  }

  /// As [#ownFile], with its folder made.
  public Path fileToWrite(String name) {
    Path file = ownFile(name);
    try {
      Files.createDirectories(AtomicFile.folderOf(file));
    } catch (IOException e) {
      throw UserError.cannot("write", file, e);
    }
    return file;
  }
}
