package z3ed.local;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.store.Folders;

/// Finds the notes that have arrived. They are kept in numbered drawers, so that a look costs a
/// `stat` for each drawer, and a listing only of those that changed.
final class Inbox {
  static final int MOST_FILES = 200_000;
  private static final int MOST_BYTES = 256 * RomBytes.MIB;
  private static final int DRAWER_DEPTH = 256;
  private static final Pattern DRAWER = Pattern.compile("[0-9]{1,6}");
  private static final Pattern NOTE = Pattern.compile("(" + Fields.HASH + ")\\.json");

  private final Path folder;
  private final Set<String> taken = new HashSet<>();
  private final Map<Path, Look> looks = new HashMap<>();
  private final SortedMap<Path, String> faults = new TreeMap<>();
  private long bytes;

  /// When a path was first seen with this `stamp`, and when it was last read, in nanoseconds.
  private record Look(long stamp, long since, long last) {
    /// Some disks keep times to two seconds, so a change can hide behind the one before it.
    private static final long SETTLED = Duration.ofSeconds(3).toNanos();

    /// And some network drives do not change a folder's time at all.
    private static final long STALE = Duration.ofSeconds(15).toNanos();

    boolean holds(long now) {
      return last - since > SETTLED && now - last < STALE;
    }
  }

  Inbox(Path folder) {
    this.folder = folder;
  }

  /// Hands over each note once. A file that cannot be taken is tried again later.
  void collect(Consumer<Note> receiver) {
    for (Path drawer : Disk.list(folder)) {
      if (DRAWER.matcher(String.valueOf(drawer.getFileName())).matches()) {
        ifChanged(drawer, () -> Disk.list(drawer).forEach(file -> take(file, receiver)));
      }
    }
    // A file that is filled in place does not change its drawer.
    for (Path file : List.copyOf(faults.keySet())) {
      if (Disk.exists(file)) {
        take(file, receiver);
      } else {
        faults.remove(file);
      }
    }
  }

  Optional<String> fault() {
    return faults.values().stream().findFirst();
  }

  /// Writes a note whose longest run is `depth` long.
  void put(Bytes content, int depth) {
    requireRoom(content);
    Path drawer = Disk.makeFolder(folder.resolve("%04d".formatted(depth / DRAWER_DEPTH)));
    Disk.write(drawer.resolve(content.sha256() + ".json"), content);
    looks.remove(drawer);
  }

  private void take(Path file, Consumer<Note> receiver) {
    Matcher name = NOTE.matcher(String.valueOf(file.getFileName()));
    if (!name.matches()) {
      return;
    } else if (taken.contains(name.group(1))) {
      // A whole copy may have come in another drawer.
      faults.remove(file);
    } else {
      ifChanged(
          file,
          () -> {
            Bytes content = Disk.read(file, Note.LIMIT, name.group(1));
            requireRoom(content);
            receiver.accept(Note.parse(content, file));
            taken.add(name.group(1));
            bytes += content.size();
            looks.remove(file);
          });
    }
  }

  private void requireRoom(Bytes content) {
    if (taken.size() >= MOST_FILES || bytes + content.size() > MOST_BYTES) {
      throw new UserError(
              "the session is at its limit of %d events or %s"
                  .formatted(MOST_FILES, Numbers.size(MOST_BYTES)))
          .hint("host a new one from the ROM as it is now");
    }
  }

  private void ifChanged(Path path, Runnable read) {
    long now = System.nanoTime();
    long stamp = Folders.stamp(path);
    Look before = looks.get(path);
    if (before == null || before.stamp() != stamp) {
      looks.put(path, new Look(stamp, now, now));
    } else if (before.holds(now)) {
      return;
    } else {
      looks.put(path, new Look(stamp, before.since(), now));
    }
    try {
      read.run();
      faults.remove(path);
    } catch (UserError e) {
      faults.put(path, e.getMessage());
    }
  }
}
