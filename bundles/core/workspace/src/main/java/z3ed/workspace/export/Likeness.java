package z3ed.workspace.export;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Values;

/// Finds the entry of the base that another was copied from, so that it need not be spelled out.
final class Likeness<V extends Record> {
  /// With fewer new parts than this, only an exact copy is looked for.
  private static final int WORTH_A_SEARCH = 32;

  /// So few parts are alike by chance.
  private static final int CHANCE = 2;

  private final Map<Key<V>, V> base;
  private final Map<V, Key<V>> byValue = new HashMap<>();

  Likeness(Map<Key<V>, V> base) {
    this.base = base;
    base.forEach((key, value) -> byValue.putIfAbsent(value, key));
  }

  /// Nothing, unless `value` is far more like another entry than like what `key` was.
  Optional<Key<V>> source(Key<V> key, V value) {
    int own = newParts(base.get(key), value, Integer.MAX_VALUE);
    Key<V> best = own > CHANCE ? byValue.get(value) : null;
    if (best == null && own >= WORTH_A_SEARCH) {
      int fewest = own / 2;
      for (Map.Entry<Key<V>, V> other : base.entrySet()) {
        int parts = newParts(other.getValue(), value, fewest);
        if (parts < fewest) {
          fewest = parts;
          best = other.getKey();
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /// About how many words it takes to say how `now` differs. Counting may stop at `enough`.
  private static int newParts(@Nullable Object was, @Nullable Object now, int enough) {
    if (now == null || now.equals(was)) {
      return 0;
    }
    int parts = 0;
    if (now instanceof Grid grid) {
      if (!(was instanceof Grid old && old.sameShape(grid))) {
        return grid.width() * grid.height();
      }
      for (int y = 0; y < grid.height() && parts < enough; y++) {
        for (int x = 0; x < grid.width(); x++) {
          parts += grid.get(x, y) == old.get(x, y) ? 0 : 1;
        }
      }
    } else if (now instanceof List<?> list) {
      Set<?> old = was instanceof List<?> elements ? new HashSet<>(elements) : Set.of();
      for (int i = 0; i < list.size() && parts < enough; i++) {
        parts += old.contains(list.get(i)) ? 0 : newParts(null, list.get(i), enough);
      }
    } else if (Values.isRecord(now)) {
      for (Field field : Values.fields(now)) {
        parts += newParts(was == null ? null : field.get(was), field.get(now), enough);
      }
    } else {
      return now.toString().split("\\s+", -1).length;
    }
    return parts;
  }
}
