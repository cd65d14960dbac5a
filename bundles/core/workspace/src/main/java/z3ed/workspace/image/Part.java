package z3ed.workspace.image;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import z3ed.api.Ranges;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;

/// What one codec makes of one image. Commands may share it, so they take turns at the codec.
public final class Part<V extends Record> {
  private final RomCodec<V> codec;
  private final Image image;
  private final List<Part<?>> earlier;
  private final Map<Key<V>, V> entries = new HashMap<>();
  private @Nullable Decoded<V> decoded;
  private @Nullable Map<Key<V>, V> all;
  private @Nullable List<Finding> findings;
  private @Nullable Ranges claims;
  private @Nullable UserError failure;

  /// The `earlier` parts keep any bytes that this one claims too.
  Part(RomCodec<V> codec, Image image, List<Part<?>> earlier) {
    this.codec = codec;
    this.image = image;
    this.earlier = earlier;
  }

  public RomCodec<V> codec() {
    return codec;
  }

  public Class<V> type() {
    return codec.type();
  }

  private synchronized <T> T ask(Function<Decoded<V>, T> question) {
    if (decoded == null) {
      image.codecs().requireGame().requireSupported(image.bytes());
      try {
        decoded = codec.open(image.bytes());
      } catch (UserError e) {
        throw unreadable(e);
      }
    }
    return question.apply(decoded);
  }

  public List<Key<V>> keys() {
    return ask(Decoded::keys);
  }

  public synchronized V read(Key<V> key) {
    V value = all == null ? null : all.get(key);
    return value != null ? value : ask(view -> entries.computeIfAbsent(key, view::read));
  }

  /// Every entry, in the codec's order.
  public synchronized Map<Key<V>, V> readAll() {
    if (all == null) {
      List<Key<V>> keys = keys();
      Map<Key<V>, V> read = LinkedHashMap.newLinkedHashMap(keys.size());
      keys.forEach(key ->
          read.put(key, entries.containsKey(key) ? entries.get(key) : ask(view -> view.read(key))));
      all = Collections.unmodifiableMap(read);
    }
    return all;
  }

  public List<Finding> check(Key<V> key, V value) {
    return ask(view -> view.check(key, value));
  }

  public synchronized List<Finding> checkAll() {
    if (findings == null) {
      findings = ask(Decoded::checkAll);
    }
    return findings;
  }

  public List<Usage> usage() {
    return ask(Decoded::usage);
  }

  public void write(SortedMap<Key<V>, V> changed, RomWriter out) {
    var _ =
        ask(view -> {
          view.write(changed, out);
          return out;
        });
  }

  /// Nothing, if the codec cannot read the image.
  public synchronized Ranges claims() {
    if (claims == null) {
      try {
        claims = unshared(ask(Decoded::claims));
      } catch (UserError e) {
        failure = decoded == null ? e : unreadable(e);
      } catch (RuntimeException | LinkageError e) {
        // A codec that trips over a hack must not take the others with it.
        failure = unreadable(new UserError(UserError.Kind.FAILED, e.toString(), e));
      }
      claims = requireNonNullElse(claims, Ranges.NONE);
    }
    return claims;
  }

  private Ranges unshared(Ranges claimed) {
    for (Part<?> other : earlier) {
      Ranges shared = claimed.intersect(other.claims());
      if (!shared.isEmpty()) {
        throw new UserError(
            "they overlap the %s at %s".formatted(other.codec.name(), shared.runs().getFirst()));
      }
    }
    return claimed;
  }

  /// Why the codec cannot read all of its entries.
  public synchronized Optional<UserError> failure() {
    claims();
    // A copy, since whoever catches it may add to it.
    return Optional.ofNullable(failure)
        .map(known -> new UserError(known.kind(), known.getMessage(), known));
  }

  public boolean isReadable() {
    return failure().isEmpty();
  }

  private UserError unreadable(UserError cause) {
    return cause.in("cannot read the " + codec.name(), UserError.Kind.FAILED);
  }
}
