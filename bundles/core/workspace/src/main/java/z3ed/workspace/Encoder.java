package z3ed.workspace;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomWriter;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.space.Allocator;
import z3ed.workspace.space.SpaceRules;

/// Has the codecs write entries into an image, and proves the result: it holds what was put and all
/// that was there, and no other codec finds anything else.
final class Encoder {
  private final Image base;
  private final SpaceRules rules;
  private final Consumer<String> notes;
  private Consumer<RomBytes> listener = _ -> {};

  /// The last image that it made, which has a right checksum.
  private @Nullable Image made;

  /// An image on the way to the result. It has passed on what it knew, and must not crowd others
  /// out of the codecs' memory.
  private @Nullable Image passed;

  Encoder(Image base, SpaceRules rules, Consumer<String> notes) {
    this.base = base;
    this.rules = rules;
    this.notes = notes;
  }

  /// `listener` hears of each new image before it is verified, so that it can work meanwhile.
  void whenEncoded(Consumer<RomBytes> listener) {
    this.listener = listener;
  }

  /// `image` with those of the `entries` that are of `type`.
  <V extends Record> Image put(Image image, Class<V> type, Map<Key<?>, Record> entries) {
    if (entries.keySet().stream().noneMatch(key -> key.type() == type)) {
      return image;
    }
    Part<V> part = image.part(type);
    Map<Key<V>, V> expected = new HashMap<>(part.readAll());
    var changed = new TreeMap<Key<V>, V>();
    entries.forEach((any, value) -> {
      var key = new Key<>(any.path(), type);
      if (any.type() == type && !value.equals(expected.put(key, type.cast(value)))) {
        changed.put(key, type.cast(value));
      }
    });
    return changed.isEmpty()
        ? image
        : rewrite(image, part, expected, out -> part.write(changed, out));
  }

  /// `image` without those of the `keys` that are of `type`.
  <V extends Record> Image remove(Image image, Class<V> type, Set<Key<?>> keys) {
    Part<V> part = image.part(type);
    Map<Key<V>, V> expected = new HashMap<>(part.readAll());
    var gone = new TreeSet<Key<V>>();
    keys.stream()
        .filter(key -> key.type() == type)
        .map(key -> new Key<>(key.path(), type))
        .filter(key -> expected.remove(key) != null)
        .forEach(gone::add);
    return gone.isEmpty() ? image : rewrite(image, part, expected, out -> part.remove(gone, out));
  }

  Image withChecksum(Image image) {
    if (made == null || !made.equals(image)) {
      made = image.codecs().open(RomBytes.withChecksum(image.bytes().toArray()));
    }
    return made;
  }

  private <V extends Record> Image rewrite(
      Image image, Part<V> part, Map<Key<V>, V> expected, Consumer<RomWriter> write) {
    if (!rules.force()) {
      part.requireSoundPlaces();
    }
    var out = new Allocator(image, part, rules, notes);
    write.accept(out);
    if (passed != null) {
      image.codecs().forget(passed);
    }
    passed = image.equals(made) && !image.equals(base) ? image : null;

    Image written = image.codecs().open(out.result());
    listener.accept(written.bytes());
    if (!written.part(part.type()).holds(expected)) {
      throw part.unsafe("did not read back as they were written");
    }
    for (Part<?> other : image.parts()) {
      if (!other.equals(part) && other.isReadable() && !survives(other, written)) {
        throw part.unsafe("would be written over what leads to the " + other.codec().name());
      }
    }
    made = written;
    return written;
  }

  /// The allocator keeps a write off what `other` claims, but not off the code that it is found by.
  private static <V extends Record> boolean survives(Part<V> other, Image written) {
    Part<V> after = written.part(other.type());
    return after.claims().equals(other.claims()) || after.holds(other.readAll());
  }
}
