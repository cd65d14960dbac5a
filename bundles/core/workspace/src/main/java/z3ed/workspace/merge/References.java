package z3ed.workspace.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.workspace.image.Part;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Values;

/// The numbers by which entries name other entries, as a sign does its message. No codec can check
/// them, since it knows only its own.
record References(Comparison comparison) {
  /// The entries of `type` that come to name one that does not exist.
  <V extends Record> List<Finding> newlyDangling(Class<V> type) {
    var faults = new ArrayList<Finding>();
    for (Field field : Values.fieldsOf(type)) {
      Id id = field.id();
      if (id != null && !id.entries().isEmpty()) {
        faults.addAll(newlyDangling(type, field, id));
      }
    }
    return faults;
  }

  private <V extends Record> List<Finding> newlyDangling(Class<V> type, Field field, Id id) {
    var named = new TreeMap<Key<V>, Integer>();
    for (Comparison.Changed<V> entry : comparison.entries(type)) {
      if (number(entry.after(), field) instanceof Integer number
          && !number.equals(number(entry.before(), field))) {
        named.put(entry.key(), number);
      }
    }
    Set<Integer> removed = removedFrom(id.entries());
    if (!removed.isEmpty()) {
      comparison
          .after()
          .part(type)
          .readAll()
          .forEach((key, value) -> {
            if (number(value, field) instanceof Integer number && removed.contains(number)) {
              named.put(key, number);
            }
          });
    }
    // Nothing is held against a number whose entries no codec can read.
    SortedSet<Integer> known = named.isEmpty() ? new TreeSet<>() : numbersIn(id.entries());
    return named.entrySet().stream()
        .filter(entry -> !known.isEmpty() && !known.contains(entry.getValue()))
        .map(entry ->
            Finding.fault(
                entry.getKey().path(),
                "it names %s %s, which does not exist"
                    .formatted(id.entries(), Numbers.hex(entry.getValue(), id.digits()))))
        .toList();
  }

  private static @Nullable Object number(@Nullable Record value, Field field) {
    return value == null ? null : field.get(value);
  }

  private Set<Integer> removedFrom(String folder) {
    return numbers(
        folder,
        comparison.before().parts().stream()
            .flatMap(part -> comparison.entries(part.type()).stream())
            .filter(entry -> entry.after() == null)
            .map(Comparison.Changed::key));
  }

  private SortedSet<Integer> numbersIn(String folder) {
    return numbers(
        folder,
        comparison.after().parts().stream()
            .filter(Part::isReadable)
            .flatMap(part -> part.keys().stream()));
  }

  private static SortedSet<Integer> numbers(String folder, Stream<? extends Key<?>> keys) {
    return keys.filter(key -> key.path().startsWith(folder + "/"))
        .map(Key::id)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
