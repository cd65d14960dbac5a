package z3ed.e2e;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import z3ed.api.Bytes;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Location;
import z3ed.api.rom.Scalar;
import z3ed.api.rom.Transaction;
import z3ed.workspace.value.Values;

/// One small change to an entry of any codec, made knowing only the value's shape.
///
/// @param way from the entry down to one number, text or cell: a component's or element's index
/// @param variant 1 or 2; the two give different values
record Tweak<V extends Record>(Key<V> key, List<Integer> way, int variant) {
  /// Nothing if chance leads to an empty list, or to something with no two other values.
  static <V extends Record> Optional<Tweak<V>> random(Key<V> key, V value, Random random) {
    var way = new ArrayList<Integer>();
    Object at = value;
    while (at instanceof Record || (at instanceof List<?> list && !list.isEmpty())) {
      List<?> parts = parts(at);
      // A scalar, such as a colour, is one place.
      way.add(at instanceof Scalar ? 0 : random.nextInt(parts.size()));
      at = parts.get(way.getLast());
    }
    if (at instanceof Grid grid) {
      way.add(random.nextInt(grid.width() * grid.height()));
    }
    return at instanceof Grid
            || at instanceof Integer
            || at instanceof String
            || at instanceof Bytes
        ? Optional.of(new Tweak<>(key, way, 1))
        : Optional.empty();
  }

  /// The start of its way that the merge may take as one: a list's element, or a location.
  List<Integer> unit(V value) {
    var unit = new ArrayList<Integer>();
    Object at = value;
    for (int step : way) {
      if (at instanceof Record
          && at.getClass().getRecordComponents()[step].isAnnotationPresent(Location.class)) {
        break;
      }
      unit.add(step);
      if (!(at instanceof Record)) {
        break;
      }
      at = parts(at).get(step);
    }
    return unit;
  }

  /// The same place, another value.
  Tweak<V> rival() {
    return new Tweak<>(key, way, 2);
  }

  void applyTo(Transaction tx) {
    tx.put(key, key.type().cast(changed(tx.get(key), way)));
  }

  private Object changed(Object value, List<Integer> rest) {
    return switch (value) {
      case Integer number -> number ^ variant;
      case String text -> "AB".charAt(variant - 1) + text;
      case Bytes bytes -> Bytes.generate(bytes.size(), i -> bytes.u8(i) ^ (i == 0 ? variant : 0));
      case Grid grid -> {
        int x = rest.getFirst() % grid.width();
        int y = rest.getFirst() / grid.width();
        yield grid.with(x, y, grid.get(x, y) ^ variant);
      }
      default -> {
        var parts = new ArrayList<Object>(parts(value));
        parts.set(
            rest.getFirst(), changed(parts.get(rest.getFirst()), rest.subList(1, rest.size())));
        yield value instanceof List ? List.copyOf(parts) : Values.make(value.getClass(), parts);
      }
    };
  }

  private static List<?> parts(Object value) {
    if (value instanceof List<?> list) {
      return list;
    }
    var parts = new ArrayList<Object>();
    for (RecordComponent field : value.getClass().getRecordComponents()) {
      try {
        field.getAccessor().setAccessible(true);
        parts.add(field.getAccessor().invoke(value));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(field.toString(), e);
      }
    }
    return parts;
  }
}
