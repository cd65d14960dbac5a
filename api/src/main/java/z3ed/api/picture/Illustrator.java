package z3ed.api.picture;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;

/// A service that draws the entries of one type, so that a change can be reviewed by eye.
@ConsumerType
public interface Illustrator<V extends Record> {
  Class<V> type();

  /// Whether this entry is one of its own. Several illustrators may share a type, as rooms and
  /// areas share the type of their sprite lists.
  default boolean draws(Key<V> key) {
    return true;
  }

  /// The entry as it looks in `rom`. Throws [UserError] if it cannot be drawn.
  Picture draw(Rom rom, Key<V> key);

  /// The parts of that picture in which the two values differ.
  List<Box> differences(Key<V> key, V before, V after);
}
