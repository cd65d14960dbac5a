package z3ed.workspace.image;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.Footprint;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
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
  private final Map<Key<V>, V> entries = new ConcurrentHashMap<>();
  private @Nullable Decoded<V> decoded;

  /// What the answers below depend on. It is set before any of them.
  private volatile @Nullable Footprint footprint;

  private volatile @Nullable Map<Key<V>, V> all;
  private volatile @Nullable List<Finding> findings;
  private volatile @Nullable Ranges claimed;
  private volatile @Nullable List<Finding> astray;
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
      RomBytes watched = footprint().watched();
      try {
        decoded = codec.open(watched);
      } catch (UserError e) {
        throw unreadable(e);
      }
    }
    return question.apply(decoded);
  }

  private synchronized Footprint footprint() {
    if (footprint == null) {
      image.codecs().requireGame().requireSupported(image.bytes());
      footprint = new Footprint(image.bytes());
    }
    return footprint;
  }

  /// The answer for a recent image that is the same wherever the codec looked, or else a new one.
  /// An edit or a diff then decodes only the codecs that it touches.
  private <T> T recall(Function<Part<V>, @Nullable T> known, Supplier<T> anew) {
    Footprint own = footprint();
    for (Image other : image.codecs().recent()) {
      Part<V> twin = other.part(type());
      T answer = known.apply(twin);
      Map<Key<V>, V> theirEntries = twin.all;
      if (answer != null && own.adopt(requireNonNull(twin.footprint))) {
        // The twin may be forgotten before these are asked for.
        all = all != null ? all : theirEntries;
        return answer;
      }
    }
    return anew.get();
  }

  public List<Key<V>> keys() {
    return ask(Decoded::keys);
  }

  public synchronized V read(Key<V> key) {
    if (all == null && entries.isEmpty()) {
      // A twin that has read them all hands over that map itself.
      entries.putAll(recall(Part::readSoFar, Map::of));
    }
    V value = (all == null ? entries : all).get(key);
    return value != null ? value : ask(view -> entries.computeIfAbsent(key, view::read));
  }

  /// A copy, so that the footprint, which is looked at afterwards, covers it.
  private @Nullable Map<Key<V>, V> readSoFar() {
    if (all != null) {
      return Map.of();
    }
    return entries.isEmpty() ? null : new HashMap<>(entries);
  }

  /// Every entry, in the codec's order.
  public synchronized Map<Key<V>, V> readAll() {
    if (all == null) {
      all = recall(twin -> twin.all, this::decodeAll);
    }
    return all;
  }

  /// Whether its entries are exactly `expected`. If so it keeps those instances in place of its
  /// own, which later comparisons know for equal at a glance.
  public synchronized boolean holds(Map<Key<V>, V> expected) {
    if (!isReadable() || !readAll().equals(expected)) {
      return false;
    }
    var shared = new LinkedHashMap<>(readAll());
    shared.putAll(expected);
    all = Collections.unmodifiableMap(shared);
    return true;
  }

  private Map<Key<V>, V> decodeAll() {
    List<Key<V>> keys = keys();
    Map<Key<V>, V> read = LinkedHashMap.newLinkedHashMap(keys.size());
    keys.forEach(key ->
        read.put(key, entries.containsKey(key) ? entries.get(key) : ask(view -> view.read(key))));
    return Collections.unmodifiableMap(read);
  }

  public List<Finding> check(Key<V> key, V value) {
    return ask(view -> view.check(key, value));
  }

  public synchronized List<Finding> checkAll() {
    if (findings == null) {
      findings = recall(twin -> twin.findings, () -> ask(Decoded::checkAll));
    }
    return findings;
  }

  /// The fault, if any, of a pointer that leads to what is not this codec's.
  public synchronized List<Finding> checkPlaces() {
    if (astray == null) {
      astray = recall(twin -> twin.astray, () -> ask(this::checkPlaces));
    }
    return astray;
  }

  /// Throws [UserError] if [#checkPlaces] finds a fault.
  public void requireSoundPlaces() {
    if (!checkPlaces().isEmpty()) {
      throw new UserError("cannot write the " + checkPlaces().getFirst())
          .hint("nothing was written; `z3ed rom diff` with a sound copy finds the damage")
          .hint("if the hack really keeps them there, --force goes ahead");
    }
  }

  private List<Finding> checkPlaces(Decoded<V> view) {
    try {
      view.checkPlaces();
      return List.of();
    } catch (UserError e) {
      return List.of(Finding.fault(codec.name(), e.getMessage()));
    }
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

  public void remove(SortedSet<Key<V>> keys, RomWriter out) {
    var _ =
        ask(view -> {
          view.remove(keys, out);
          return out;
        });
  }

  /// Nothing, if the codec cannot read the image.
  public synchronized Ranges claims() {
    if (claims == null) {
      try {
        claimed = recall(twin -> twin.claimed, () -> ask(Decoded::claims));
        claims = unshared(claimed);
      } catch (UserError e) {
        failure = decoded == null && claimed == null ? e : unreadable(e);
      } catch (RuntimeException | LinkageError e) {
        // A codec that trips over a hack must not take the others with it.
        failure = unreadable(new UserError(UserError.Kind.FAILED, e.toString(), e));
      }
      claims = requireNonNullElse(claims, Ranges.NONE);
    }
    return claims;
  }

  boolean isSameIn(Image other) {
    Part<V> twin = other.part(type());
    return isReadable()
        ? twin.holds(readAll()) && twin.claims().equals(claims())
        : !twin.isReadable();
  }

  /// Whether anything that it has answered or written may depend on a byte of `range`.
  boolean dependsOn(Range range) {
    if (isReadable()) {
      var _ = readAll();
    }
    Footprint seen = footprint;
    return seen == null || seen.overlaps(range);
  }

  synchronized Ranges forfeited() {
    return isReadable() ? Ranges.NONE : requireNonNullElse(claimed, Ranges.NONE);
  }

  private Ranges unshared(Ranges claimed) {
    for (Part<?> other : earlier) {
      if (claimed.overlaps(other.claims())) {
        Ranges shared = claimed.intersect(other.claims());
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

  /// The refusal of a write that would do harm: its entries `would` do what was not asked.
  public UserError unsafe(String would) {
    return new UserError("the %s %s".formatted(codec.name(), would))
        .hint("nothing was written")
        .hint(
            "if this edit works on a clean ROM, one of their pointers in this one leads into other data; if not, their codec has a bug");
  }

  private UserError unreadable(UserError cause) {
    return cause.in("cannot read the " + codec.name(), UserError.Kind.FAILED);
  }
}
