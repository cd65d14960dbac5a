package z3ed.api.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// Folders that appear and disappear in one step.
public final class Folders {
  private static final String SCRATCH = ".z3ed-scratch-";

  private Folders() {}

  /// Makes `folder` and those on the way to it, unless it is there.
  public static void make(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw UserError.cannot("make", folder, e);
    }
  }

  /// Makes `folder` with all of `files`, by path within it, or not at all. It must not exist.
  public static void create(Path folder, Map<String, Bytes> files) throws IOException {
    Path scratch = scratchBeside(folder);
    try {
      Files.createDirectories(scratch);
      for (Map.Entry<String, Bytes> file : files.entrySet()) {
        Path path = scratch.resolve(file.getKey());
        Files.createDirectories(AtomicFile.folderOf(path));
        AtomicFile.writeAt(path, 0, file.getValue(), true);
      }
      AtomicFile.move(scratch, folder);
    } finally {
      erase(scratch);
    }
  }

  /// Removes `folder` and all that is in it, following no link.
  public static void delete(Path folder) throws IOException {
    Path scratch = scratchBeside(folder);
    AtomicFile.move(folder, scratch);
    erase(scratch);
  }

  /// Whether `folder` is half made or half removed, so that a listing should pass over it.
  public static boolean isScratch(Path folder) {
    return String.valueOf(folder.getFileName()).startsWith(SCRATCH);
  }

  /// A number that changes when a file is written or replaced, or a folder's list of files changes.
  /// It says when to look again, and is no key for a cache.
  public static long stamp(Path path) {
    try {
      var now = Files.readAttributes(path, BasicFileAttributes.class);
      return Objects.hash(path, now.fileKey(), now.lastModifiedTime(), now.size());
    } catch (IOException _) {
      return 0;
    }
  }

  private static Path scratchBeside(Path folder) {
    String maker = ProcessHandle.current().pid() + "-" + Thread.currentThread().threadId();
    return folder.resolveSibling(SCRATCH + maker + "-" + System.nanoTime());
  }

  private static void erase(Path folder) throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
