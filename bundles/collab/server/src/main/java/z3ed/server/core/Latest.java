package z3ed.server.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/// The newest of what a newcomer is told, within a number and a size. For one thread at a time.
public final class Latest<T> {
  private record Sized<T>(T item, int size) {}

  private final Deque<Sized<T>> kept = new ArrayDeque<>();
  private final int most;
  private int room;

  public Latest(int most, int bytes) {
    this.most = most;
    room = bytes;
  }

  public void add(T item, int size) {
    kept.add(new Sized<>(item, size));
    room -= size;
    while (kept.size() > most || room < 0) {
      room += kept.remove().size();
    }
  }

  /// Oldest first.
  public List<T> list() {
    return kept.stream().map(Sized::item).toList();
  }
}
