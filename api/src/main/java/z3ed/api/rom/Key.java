package z3ed.api.rom;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;

/// The name of an entry, such as `overworld/map/0x05`, and the type of its value.
public record Key<V extends Record>(String path, Class<V> type) implements Comparable<Key<V>> {
  /// The key `folder/0xID`.
  public static <V extends Record> Key<V> numbered(
      String folder, int id, int digits, Class<V> type) {
    return new Key<>(folder + "/" + Numbers.hex(id, digits), type);
  }

  /// The keys of the ids below `count`, each made when it is asked for.
  public static <V extends Record> List<Key<V>> upTo(int count, IntFunction<Key<V>> key) {
    return new AbstractList<>() {
      @Override
      public Key<V> get(int id) {
        return key.apply(Objects.checkIndex(id, count));
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  /// The number that the path ends in.
  public int id() {
    int start = path.lastIndexOf('/') + 1;
    boolean hex = path.startsWith("0x", start);
    return Integer.parseInt(path, hex ? start + 2 : start, path.length(), hex ? 16 : 10);
  }

  // Written out, as the generated ones take milliseconds to link in a process that has just
  // started.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key<?> that && path.equals(that.path) && type == that.type;
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }

  @Override
  public int compareTo(Key<V> other) {
    return path.compareTo(other.path);
  }

  @Override
  public String toString() {
    return path;
  }
}
