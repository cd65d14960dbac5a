package z3ed.server.rooms;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.server.core.Frames;
import z3ed.server.core.Latest;
import z3ed.server.core.Limits;
import z3ed.server.core.Refusal;
import z3ed.server.store.Entry;

/// A room's changes: the latest in memory and, if it is saved, all of them in the store. Its
/// methods block, and are for one thread at a time.
final class ChangeLog {
  private final Archive archive;
  private final String room;
  private final OptionalLong saved;
  private final int kept;
  private final Limits limits;
  private final Latest<Bytes> latest;
  private long seq = -1;

  /// Of all that is saved. Each entry's note has it, so that reviving a room reads only the end.
  private long size;

  ChangeLog(
      Archive archive, String room, OptionalLong saved, int kept, int keptBytes, Limits limits) {
    this.archive = archive;
    this.room = room;
    this.saved = saved;
    this.kept = kept;
    this.limits = limits;
    latest = new Latest<>(kept, keptBytes);
  }

  /// Reads what is saved and not yet known here, for `missed` to hear, and puts off the expiry.
  void catchUp(Consumer<ObjectNode> missed) {
    if (saved.isEmpty()) {
      return;
    } else if (seq < 0) {
      seq = Math.max(0, archive.log(room).orElseThrow(() -> Rooms.notFound(room)).last() - kept);
    }
    for (List<Entry> page = nextPage(); !page.isEmpty(); page = nextPage()) {
      for (Entry entry : page) {
        seq = entry.seq();
        size = Long.parseLong(entry.note());
        remember(entry.body());
        missed.accept(Frames.decode(entry.body().toArray()));
      }
    }
    archive.store().touch(saved.getAsLong()).join();
  }

  private List<Entry> nextPage() {
    return archive.store().read(saved.getAsLong(), seq).join();
  }

  /// Returns when the change is as safe as the room is. `missed` first hears those that are before
  /// it: another server's, or one whose write seemed to fail.
  void append(ObjectNode change, Consumer<ObjectNode> missed) {
    Bytes text = Bytes.copyOf(Frames.encode(change));
    while (saved.isPresent() && !save(text)) {
      catchUp(missed);
    }
    remember(text);
  }

  private boolean save(Bytes change) {
    long grown = size + change.size();
    if (seq >= limits.events() || grown > limits.sessionBytes()) {
      throw new Refusal("full", "Room %s has reached its limit of changes".formatted(room));
    }
    var entry = new Entry(seq + 1, change, Long.toString(grown), null);
    return switch (archive.store().append(saved.getAsLong(), List.of(entry)).join()) {
      case APPENDED -> {
        seq++;
        size = grown;
        yield true;
      }
      case BEHIND -> false;
      case GONE -> throw Rooms.notFound(room);
    };
  }

  private void remember(Bytes change) {
    latest.add(change, change.size());
  }

  int count() {
    return latest.list().size();
  }

  void copyTo(ArrayNode list) {
    latest.list().forEach(change -> list.addRawValue(new RawValue(Text.decode(change, room))));
  }
}
