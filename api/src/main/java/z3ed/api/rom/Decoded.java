package z3ed.api.rom;

import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Ranges;
import z3ed.api.UserError;

/// One codec's view of one image. It may cache what it decodes, and is used by one thread at a
/// time.
@ConsumerType
public interface Decoded<V extends Record> {
  /// Every entry, in a stable order.
  List<Key<V>> keys();

  /// Throws [UserError] if there is no such entry or its bytes are damaged.
  V read(Key<V> key);

  /// The bytes that hold the entries now, and the pointers and operands that [#write] may change.
  /// Spare room is not claimed. Throws [UserError] if any entry cannot be read; z3ed then treats
  /// all of this codec's bytes as raw.
  Ranges claims();

  /// Throws [UserError] if a pointer or an operand leads to what is plainly not this codec's, such
  /// as code. The entries can then be read, but not written without `--force`. It is asked only
  /// once [#claims] has answered.
  default void checkPlaces() {}

  /// Stores `changed` and leaves every other entry's content alone, unsharing data where needed.
  /// Throws [UserError] for a value that the format cannot hold, and never adjusts one. The same
  /// input gives the same bytes. The transaction reads the result back and refuses any difference.
  void write(SortedMap<Key<V>, V> changed, RomWriter out);

  /// Takes entries away, and leaves the others' keys and content alone. Most tables have a fixed
  /// size, and refuse.
  default void remove(SortedSet<Key<V>> keys, RomWriter out) {
    throw new UserError(keys.getFirst() + " cannot be removed");
  }

  /// The game's limits that `value` breaks. An edit may not add a fault; one that was there before
  /// blocks nothing.
  default List<Finding> check(Key<V> key, V value) {
    return List.of();
  }

  /// Reads and checks every entry. A codec whose [#claims] proves them all readable, and that has
  /// no limits to check, may answer at once.
  default List<Finding> checkAll() {
    return keys().stream().flatMap(key -> check(key, read(key)).stream()).toList();
  }

  /// How full its tables and regions are.
  default List<Usage> usage() {
    return List.of();
  }
}
