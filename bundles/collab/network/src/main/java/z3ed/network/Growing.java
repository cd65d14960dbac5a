package z3ed.network;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/// A list that only grows, so that a view of it as it is now needs no copy.
final class Growing<T> {
  private T[] items;
  private int size;

  Growing(IntFunction<T[]> arrays) {
    items = arrays.apply(16);
  }

  void add(T item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  List<T> now() {
    return Collections.unmodifiableList(Arrays.asList(items).subList(0, size));
  }
}
