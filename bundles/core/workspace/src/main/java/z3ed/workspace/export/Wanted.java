package z3ed.workspace.export;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Draft;
import z3ed.workspace.WorkingCopy;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.space.SpaceRules;

/// All the entries that some codecs are to have, by their type.
record Wanted(Map<Class<? extends Record>, Map<? extends Key<?>, ? extends Record>> entries) {
  /// The entries that `start` has otherwise, or should not have.
  List<Key<?>> differing(Image start) {
    var keys = new ArrayList<Key<?>>();
    for (Part<?> part : start.parts()) {
      Map<? extends Key<?>, ? extends Record> wanted = entries.get(part.type());
      if (wanted != null) {
        Optional<UserError> failure = part.failure();
        if (failure.isPresent()) {
          throw failure.get();
        }
        Map<? extends Key<?>, ? extends Record> present = part.readAll();
        Stream.<Key<?>>concat(present.keySet().stream(), wanted.keySet().stream())
            .distinct()
            .filter(key -> !Objects.equals(present.get(key), wanted.get(key)))
            .forEach(keys::add);
      }
    }
    return keys;
  }

  /// `start` with these entries. The game's limits are not checked, as a hack may break them.
  Image onto(Image start, SpaceRules rules) {
    return start.codecs().open(onto(start, rules, differing(start)).bytes());
  }

  /// With `only` those, already encoded.
  Draft onto(Image start, SpaceRules rules, List<Key<?>> only) {
    var copy = new WorkingCopy(start, rules, Names.NONE);
    only.forEach(key -> set(key, copy));
    var _ = copy.bytes();
    return copy;
  }

  private <V extends Record> void set(Key<V> key, Transaction tx) {
    Record value = requireNonNull(entries.get(key.type())).get(key);
    if (value == null) {
      tx.remove(key);
    } else {
      tx.put(key, key.type().cast(value));
    }
  }
}
