package z3ed.api.store;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// New content for a file, which replaces the old in one step or not at all. A symbolic link stays
/// a link, and the file keeps its permissions. Paths are absolute, as a caller's folder is not the
/// process's.
public final class AtomicFile implements AutoCloseable {
  private static final int PIECE = 256 * 1024;

  private final Path target;
  private final Path temporary;

  private AtomicFile(Path target, Path temporary) {
    this.target = target;
    this.temporary = temporary;
  }

  public static void write(Path file, Bytes content) {
    Path target = resolve(file);
    String unique = ProcessHandle.current().pid() + "-" + Thread.currentThread().threadId();
    try (var staged = stage(target, beside(target, unique), content)) {
      staged.commit(() -> {});
    }
  }

  /// For a secret, which only its owner may read. The caller holds the file's [Turn].
  public static void writePrivately(Path file, Bytes content) {
    requireWritable(file);
    Path temporary = beside(file, "new");
    try {
      Files.deleteIfExists(temporary);
      writeAt(Files.createFile(temporary, ownerOnly(file)), 0, content, true);
      move(temporary, file);
    } catch (IOException e) {
      var _ = temporary.toFile().delete();
      throw UserError.cannot("write", file, e);
    }
  }

  /// What makes a new `file` private from its first byte. Windows has no such mode: there a file
  /// takes the rights of its folder, and a user's profile is private.
  public static FileAttribute<?>[] ownerOnly(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
        }
        : new FileAttribute<?>[0];
  }

  /// As [#write], first making the folders on the way.
  public static void create(Path file, Bytes content) {
    Folders.make(folderOf(file));
    write(file, content);
  }

  /// Puts `content` on the disk as `temporary`, beside `target`, which is [resolved][#resolve].
  /// Closing it without [#commit] removes it again.
  public static AtomicFile stage(Path target, Path temporary, Bytes content) {
    requireWritable(target);
    var staged = new AtomicFile(target, temporary);
    try {
      Files.deleteIfExists(temporary);
      if (Files.exists(target)) {
        // The one portable way to carry over owner, permissions and extended attributes.
        Files.copy(target, temporary, StandardCopyOption.COPY_ATTRIBUTES);
      }
      writeAt(temporary, 0, content, true);
      return staged;
    } catch (IOException e) {
      staged.close();
      throw UserError.cannot("write", target, e);
    }
  }

  /// Makes `content` the end of `file`, from `position` on. If `durable`, waits for the disk.
  public static void writeAt(Path file, long position, Bytes content, boolean durable)
      throws IOException {
    try (var channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      // In pieces, because each thread keeps a native buffer as large as its largest write.
      for (int at = 0; at < content.size(); ) {
        at +=
            channel.write(
                content.buffer().slice(at, Math.min(PIECE, content.size() - at)), position + at);
      }
      channel.truncate(position + content.size());
      if (durable) {
        channel.force(true);
      }
    }
  }

  /// Waits a little for a program that holds the file open. That may be writing it, so `check` runs
  /// before each try, and may throw.
  public void commit(Runnable check) {
    try {
      var _ =
          InUse.retrying(() -> {
            check.run();
            return Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
          });
    } catch (IOException e) {
      UserError error = UserError.cannot("replace", target, e);
      throw InUse.mayBeCauseOf(e)
          ? error.hint(
              "it is as it was; another program, such as an emulator, may have it open, so close that and try again")
          : error;
    }
    flushFolderOf(target);
  }

  /// Renames a file or folder in one step, once no program holds it open.
  public static void rename(Path from, Path to) throws IOException {
    var _ = InUse.retrying(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  /// As [#rename], and waits until that is on the disk.
  public static void move(Path from, Path to) throws IOException {
    rename(from, to);
    flushFolderOf(to);
  }

  private static void flushFolderOf(Path file) {
    try (var folder = FileChannel.open(folderOf(file))) {
      folder.force(true);
    } catch (IOException _) {
      // Windows and some network drives cannot flush a folder. The rename has happened.
    }
  }

  @Override
  public void close() {
    try {
      Files.deleteIfExists(temporary);
    } catch (IOException _) {
      // Only litter, and there may be a worse failure to report.
    }
  }

  /// Renaming would replace a read-only file, or a device, without complaint.
  public static void requireWritable(Path file) {
    if (!Files.exists(file)) {
      if (!Files.isDirectory(folderOf(file))) {
        throw new UserError("cannot write %s: its folder does not exist".formatted(file));
      }
    } else if (!Files.isRegularFile(file)) {
      throw new UserError("cannot write %s: it is not an ordinary file".formatted(file));
    } else if (!Files.isWritable(file) || isMarkedReadOnly(file)) {
      throw new UserError("cannot write %s: the file is read-only".formatted(file))
          .hint("make it writable, or write to another file with --output");
    }
  }

  /// The system lets an administrator write anything, but the mark still says what was meant.
  private static boolean isMarkedReadOnly(Path file) {
    var posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    try {
      return posix != null
          && posix.readAttributes().permissions().stream()
              .noneMatch(p -> p.name().endsWith("WRITE"));
    } catch (IOException e) {
      throw UserError.cannot("read", file, e);
    }
  }

  /// The one name of a file that need not exist yet, with every link followed.
  public static Path resolve(Path file) {
    try {
      if (Files.exists(file)) {
        return file.toRealPath();
      }
      if (Files.isSymbolicLink(file) && Files.notExists(file)) {
        return resolve(file.resolveSibling(Files.readSymbolicLink(file)));
      }
      return file.getParent() == null
          ? file
          : resolve(file.getParent()).resolve(file.getFileName()).normalize();
    } catch (IOException e) {
      throw UserError.cannot("find", file, e);
    }
  }

  /// A hidden file of ours next to `file`. Its name is short, however long that of `file` is.
  public static Path beside(Path file, String ending) {
    String name = String.valueOf(file.getFileName());
    return file.resolveSibling(".z3ed-" + Bytes.utf8(name).crc32() + "." + ending);
  }

  public static Path folderOf(Path file) {
    return requireNonNullElse(file.getParent(), file);
  }
}
