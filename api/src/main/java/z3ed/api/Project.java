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

  /// Throws [UserError] unless `found` is what the [#base] held when the project began. Once
  /// another editor has saved it, a patch from it would fit no player's ROM.
  public void requireClean(Bytes found) {
    Optional<String> began = text("base_crc32");
    if (began.isPresent() && !began.get().equalsIgnoreCase(found.crc32())) {
      throw new UserError(
              "%s is not the clean base that the project began with: its CRC32 is %s, not %s"
                  .formatted(base().orElseThrow(), found.crc32(), began.get()))
          .hint("put a clean copy there")
          .hint("to measure from it as it is now, put its CRC32 in " + file(ROMS));
    }
  }

  /// Whether `file`, whose links have been followed, is the [#base], and would not be clean with
  /// `content`.
  public boolean isSpoiltBy(Path file, Bytes content) {
    return base().map(AtomicFile::resolve).filter(file::equals).isPresent()
        && text("base_crc32").filter(content.crc32()::equalsIgnoreCase).isEmpty();
  }

  /// Whether it names its ROMs.
  public boolean isStarted() {
    return Files.exists(file(ROMS));
  }

  /// Marks the folder as a project, and names its ROMs. `clean` is what `base` holds, without a
  /// copier header.
  public void start(Path rom, Path base, Bytes clean) {
    ObjectNode json =
        Json.object()
            .put("version", VERSION)
            .put("rom", relative(rom))
            .put("base", relative(base))
            .put("base_crc32", clean.crc32());
    AtomicFile.write(fileToWrite(ROMS), Json.bytes(json));
  }

  private Optional<Path> named(String key) {
    return text(key).map(name -> root.resolve(name).normalize());
  }

  private Optional<String> text(String key) {
    return Optional.ofNullable(
        isStarted() ? Json.read(file(ROMS), VERSION).path(key).textValue() : null);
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
