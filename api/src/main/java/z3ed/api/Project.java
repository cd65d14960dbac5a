package z3ed.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;

/// The folder that holds a hack's labels, stamps and policies. It may come from a stranger, so what
/// it holds is data and never code.
public record Project(Path root) {
  public static final String MARK = ".yaze";

  /// Names the project's ROMs, by paths from its folder.
  private static final String ROMS = "project.json";

  private static final int VERSION = 1;

  /// The ROM that commands in the project edit.
  public Optional<Path> rom() {
    Optional<Path> rom = named("rom");
    // A cloned project must not be able to aim edits at another of the user's ROMs, as by a link.
    if (rom.isPresent() && !AtomicFile.resolve(rom.get()).startsWith(AtomicFile.resolve(root))) {
      throw new UserError(
              "%s names a ROM outside the project: %s"
                  .formatted(file(ROMS), AtomicFile.resolve(rom.get())))
          .hint("name it yourself with --rom");
    }
    return rom;
  }

  /// The clean ROM that changes are measured from. A fresh clone does not have that file yet.
  public Optional<Path> base() {
    return named("base");
  }

  /// Whether it names its ROMs.
  public boolean isStarted() {
    return Files.exists(file(ROMS));
  }

  /// Marks the folder as a project, and names its ROMs.
  public void start(Path rom, Path base) {
    ObjectNode json =
        Json.object().put("version", VERSION).put("rom", relative(rom)).put("base", relative(base));
    AtomicFile.write(fileToWrite(ROMS), Json.bytes(json));
  }

  private Optional<Path> named(String key) {
    String name = isStarted() ? Json.read(file(ROMS), VERSION).path(key).textValue() : null;
    return name == null ? Optional.empty() : Optional.of(root.resolve(name).normalize());
  }

  private String relative(Path file) {
    Path from = AtomicFile.resolve(root);
    Path to = AtomicFile.resolve(file);
    Path named = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
    return named.toString().replace(File.separatorChar, '/');
  }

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
    Folders.make(AtomicFile.folderOf(file));
    return file;
  }
}
