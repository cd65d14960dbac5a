package z3ed.api.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;

/// An exclusive turn at a file or store, among all threads and processes. The system ends it when
/// the process dies, so it is never stale. Its lock file is there only while it is held.
public final class Turn {
  /// The system's locks belong to the whole process, so its threads queue here first.
  private static final Map<Path, ReentrantLock> THREADS = new ConcurrentHashMap<>();

  private Turn() {}

  /// Waits for the turn at `subject`, whose folder must exist, and runs `work`. Turns at one
  /// subject do not nest.
  public static <T> T at(Path subject, Supplier<T> work) {
    Path lock = AtomicFile.beside(AtomicFile.resolve(subject), "lock");
    ReentrantLock threads = THREADS.computeIfAbsent(lock, _ -> new ReentrantLock());
    try {
      threads.lockInterruptibly();
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
    try {
      while (true) {
        try (FileChannel held = openPatiently(lock)) {
          held.lock();
          // Closing any channel to a file drops the process's locks, so this one stays open too.
          try (FileChannel named = openAgain(lock)) {
            if (named != null && isHeld(named)) {
              try {
                return work.get();
              } finally {
                var _ = lock.toFile().delete();
              }
            }
          }
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("write in", AtomicFile.folderOf(lock), e);
    } finally {
      threads.unlock();
    }
  }

  /// Windows keeps the name of a removed file, and lets nobody open it, until all who waited for it
  /// have closed it.
  private static FileChannel openPatiently(Path lock) throws IOException {
    return Files.isWritable(AtomicFile.folderOf(lock))
        ? InUse.retrying(() -> open(lock))
        : open(lock);
  }

  /// Null if the file is such a one, which we must close before it can go.
  private static @Nullable FileChannel openAgain(Path lock) throws IOException {
    try {
      return open(lock);
    } catch (AccessDeniedException _) {
      return null;
    }
  }

  private static FileChannel open(Path lock) throws IOException {
    return FileChannel.open(
        lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
  }

  /// Whether the name still leads to the file that we locked. The last holder may have removed that
  /// file while we waited for it.
  private static boolean isHeld(FileChannel named) throws IOException {
    try {
      named.tryLock();
      return false;
    } catch (OverlappingFileLockException _) {
      return true;
    }
  }
}
