package z3ed.local;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

/// Files in a folder that others write too. No link is followed, and no file is seen half made.
final class Disk {
  private Disk() {}

  static boolean isFolder(Path path) {
    return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
  }

  static boolean exists(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }

  /// Whether something other than an ordinary file has this name. It looks once, as a lock file
  /// comes and goes between two looks.
  static boolean isOdd(Path path) {
    try {
      return !Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
          .isRegularFile();
    } catch (IOException _) {
      return false;
    }
  }

  static Bytes read(Path file, int limit) {
    try {
      var found = Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      // Opening a pipe would wait for ever.
      if (!found.isRegularFile()) {
        throw new UserError(file + " is not an ordinary file");
      }
      requireWithin(found.size(), limit, file);
      try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
        return Bytes.copyOf(in.readNBytes((int) found.size()));
      }
    } catch (IOException e) {
      throw UserError.cannot("read", file, e);
    }
  }

  /// Reads a file that is named for its SHA-256.
  static Bytes read(Path file, int limit, String hash) {
    Bytes content = read(file, limit);
    if (!content.sha256().equals(hash)) {
      throw new UserError(file + " has not fully arrived, or is damaged");
    }
    return content;
  }

  static void requireWithin(long size, int limit, Object name) {
    if (size > limit) {
      throw new UserError("%s is over the limit of %s".formatted(name, Numbers.size(limit)));
    }
  }

  /// Makes `folder` if it is not there, but never its parent, which may be a drive that has gone.
  static Path makeFolder(Path folder) {
    try {
      Files.createDirectory(folder);
    } catch (IOException e) {
      if (!isFolder(folder)) {
        throw UserError.cannot("make", folder, e);
      }
    }
    return folder;
  }

  /// Unlike [AtomicFile#write], it replaces a link, and not the file that the link leads to.
  static void write(Path file, Bytes content) {
    Path temporary = AtomicFile.beside(file, UUID.randomUUID() + ".tmp");
    try {
      AtomicFile.writeAt(temporary, 0, content, true);
      AtomicFile.move(temporary, file);
    } catch (IOException e) {
      var _ = temporary.toFile().delete();
      throw UserError.cannot("write", file, e);
    }
  }

  static List<Path> list(Path folder) {
    if (!isFolder(folder)) {
      throw new UserError(folder + " is missing, or is not an ordinary folder");
    }
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> found = files.limit(Inbox.MOST_FILES + 1).toList();
      if (found.size() > Inbox.MOST_FILES) {
        throw new UserError("%s has over %d files".formatted(folder, Inbox.MOST_FILES));
      }
      return found;
    } catch (IOException e) {
      throw UserError.cannot("read", folder, e);
    } catch (UncheckedIOException e) {
      throw UserError.cannot("read", folder, requireNonNull(e.getCause()));
    }
  }
}
