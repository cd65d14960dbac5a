package z3ed.workspace.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;

/// Two images, compared by meaning.
public final class Comparison {
  private static final Ranges BOOKKEEPING = Ranges.of(Header.SIZE_BYTE, Header.CHECKSUM);
  private static final int MOST_BYTES_SHOWN = 16;
  private static final int LONGEST_GAP = 32;
  private static final int WORTH_A_THREAD = 4096;

  /// So many blank bytes are free space, and no table.
  private static final int FREE = 64;

  private final Image before;
  private final Image after;
  private final Set<Class<?>> understood;
  private final Ranges differing;
  private final Map<Class<?>, List<?>> entries = new HashMap<>();

  private @Nullable List<Finding> newFaults;
  private @Nullable Ranges raw;

  public Comparison(Image before, Image after) {
    this(before, after, decodingAhead(before, after), readableInAll(before, after));
  }

  /// For exact bytes, which must come back whatever has become of the ROM. A codec that fails on an
  /// entry although it made its claims is left out.
  public static Comparison lenient(Image before, Image after) {
    return new Comparison(before, after).withoutFailures();
  }

  private Comparison withoutFailures() {
    for (Part<?> part : before.parts()) {
      try {
        var _ = entries(part.type());
      } catch (RuntimeException _) {
        var others = new HashSet<>(understood);
        others.remove(part.type());
        return new Comparison(before, after, differing, others).withoutFailures();
      }
    }
    return this;
  }

  /// Where two images differ. If that is in many places, another processor starts on the codecs
  /// that it touches, from the last, while this one works from the first.
  static Ranges decodingAhead(Image before, Image after) {
    Ranges differing = before.bytes().differences(after.bytes());
    if (differing.size() > WORTH_A_THREAD) {
      // What fails here fails again for the caller.
      var _ =
          ForkJoinPool.commonPool()
              .submit(() -> {
                for (Part<?> part : before.parts().reversed()) {
                  if (part.claims().overlaps(differing)) {
                    after.part(part.type()).readAll();
                    part.readAll();
                  }
                }
              });
    }
    return differing;
  }

  /// Only the codecs of the types in `understood` take part. The bytes of the others are raw.
  Comparison(Image before, Image after, Ranges differing, Set<Class<?>> understood) {
    this.before = before;
    this.after = after;
    this.understood = understood;
    this.differing = differing;
  }

  static Set<Class<?>> readableInAll(Image... images) {
    var types = new HashSet<Class<?>>();
    for (Part<?> part : images[0].parts()) {
      if (Arrays.stream(images).allMatch(image -> image.part(part.type()).isReadable())) {
        types.add(part.type());
      }
    }
    return types;
  }

  public Image before() {
    return before;
  }

  public Image after() {
    return after;
  }

  /// Every byte that differs, whatever it means.
  public Ranges differing() {
    return differing;
  }

  /// An entry that differs. A value is null where the entry does not exist.
  public record Changed<V extends Record>(Key<V> key, @Nullable V before, @Nullable V after) {
    public static <V extends Record> List<Changed<V>> between(
        Map<Key<V>, V> old, Map<Key<V>, V> current) {
      var changed = new ArrayList<Changed<V>>();
      current.forEach((key, value) -> {
        if (!value.equals(old.get(key))) {
          changed.add(new Changed<>(key, old.get(key), value));
        }
      });
      old.keySet().stream()
          .filter(key -> !current.containsKey(key))
          .forEach(key -> changed.add(new Changed<>(key, old.get(key), null)));
      return changed;
    }

    void applyTo(Transaction tx) {
      if (after == null) {
        tx.remove(key);
      } else {
        tx.put(key, after);
      }
    }
  }

  @SuppressWarnings("unchecked") // Each list is filed under its own type.
  public <V extends Record> List<Changed<V>> entries(Class<V> type) {
    return (List<Changed<V>>) entries.computeIfAbsent(type, _ -> compare(type));
  }

  private <V extends Record> List<Changed<V>> compare(Class<V> type) {
    // A codec may read bytes that it does not own, such as the sizes of areas.
    if (!understood.contains(type) || (isUntouched(type) && raw().isEmpty())) {
      return List.of();
    }
    return Changed.between(before.part(type).readAll(), after.part(type).readAll());
  }

  /// Whether a codec's own bytes are the same. What differs in its entries then comes of raw
  /// changes, and goes where they go.
  boolean isUntouched(Class<? extends Record> type) {
    Ranges claims = before.part(type).claims();
    return claims.equals(after.part(type).claims()) && !claims.overlaps(differing);
  }

  /// Makes the `chosen` entries, by path, in `tx` what they are afterwards.
  public void replay(Predicate<String> chosen, Transaction tx) {
    for (Part<?> part : before.parts()) {
      entries(part.type()).stream()
          .filter(entry -> chosen.test(entry.key().path()) && !isUntouched(part.type()))
          .forEach(entry -> entry.applyTo(tx));
    }
  }

  /// The differing bytes that no entry explains. Where data has come or gone, the other image must
  /// be blank: anything else there is foreign.
  public Ranges raw() {
    if (raw == null) {
      raw = unexplained();
    }
    return raw;
  }

  private Ranges unexplained() {
    Ranges was = accounted(before);
    Ranges now = accounted(after);
    Ranges vacated = was.minus(now).filter(after.bytes()::isBlank);
    Ranges filled = now.minus(was).filter(before.bytes()::isBlank);
    return differing.minus(BOOKKEEPING).minus(was.intersect(now)).minus(vacated).minus(filled);
  }

  /// The short gaps between raw changes that fill or empty free space. The zeros in new code or art
  /// differ from nothing, but are part of it.
  Ranges gapsInFreeSpace(int longest) {
    return raw()
        .gaps()
        .filter(gap -> {
          Range around = Range.sized(gap.start() - gap.start() % FREE, FREE);
          return gap.size() <= longest
              && !differing.overlaps(gap)
              && (before.bytes().isBlank(around) || after.bytes().isBlank(around));
        });
  }

  /// The understood entries' bytes, and our own tags.
  Ranges accounted(Image image) {
    var tags =
        image.tags().stream()
            .filter(Rats::ours)
            .map(tag -> Range.sized(tag.block().start(), Rats.OVERHEAD));
    return image.claims(part -> understood.contains(part.type())).plus(Ranges.of(tags.toList()));
  }

  public List<Change> changes(Names names) {
    var changes = new ArrayList<Change>();
    before.parts().forEach(part -> addChanges(part.codec(), names, changes));
    List<Range> raw = raw().plus(gapsInFreeSpace(LONGEST_GAP)).runs();
    int size = raw.isEmpty() ? 0 : Math.max(before.bytes().size(), after.bytes().size());
    Bytes was = before.bytes().resized(size);
    Bytes now = after.bytes().resized(size);
    for (Range run : raw) {
      Bytes old = was.slice(run);
      Bytes current = now.slice(run);
      String summary = "raw bytes %s: %s -> %s".formatted(run, excerpt(old), excerpt(current));
      changes.add(new Change(Change.RAW, run.toString(), old, current, summary));
    }
    return changes;
  }

  private <V extends Record> void addChanges(RomCodec<V> codec, Names names, List<Change> changes) {
    for (Changed<V> entry : entries(codec.type())) {
      new ValueDiff(new Wording<>(codec, entry.key(), names), changes)
          .compare(Spot.ENTRY, entry.before(), entry.after());
    }
  }

  static String excerpt(Bytes bytes) {
    return bytes.size() <= MOST_BYTES_SHOWN
        ? bytes.toString()
        : bytes.slice(0, MOST_BYTES_SHOWN) + "...";
  }

  /// Whether bytes that hold entries of `type` differ although none of those entries does.
  public boolean onlyRecoded(Class<? extends Record> type) {
    return understood.contains(type)
        && after.part(type).claims().overlaps(differing)
        && entries(type).isEmpty();
  }

  /// The limits of the game that `after` breaks and `before` did not.
  public List<Finding> newFaults() {
    if (newFaults == null) {
      newFaults = before.parts().stream().flatMap(part -> newFaults(part.type()).stream()).toList();
    }
    return newFaults;
  }

  /// As [#newFaults], less those that `other` has too, of which `shared` hears.
  public List<Finding> newFaultsBeyond(Image other, Consumer<Finding> shared) {
    var faults = new ArrayList<>(newFaults());
    if (!faults.isEmpty()) {
      new Comparison(before, other).newFaults().stream().filter(faults::remove).forEach(shared);
    }
    return faults;
  }

  private <V extends Record> List<Finding> newFaults(Class<V> type) {
    var faults = new ArrayList<Finding>();
    for (Changed<V> entry : entries(type)) {
      var findings = new ArrayList<>(check(after, entry.key(), entry.after()));
      check(before, entry.key(), entry.before()).forEach(findings::remove);
      findings.stream()
          .filter(finding -> finding.severity() == Finding.Severity.FAULT)
          .forEach(faults::add);
    }
    if (understood.contains(type)) {
      faults.addAll(new References(this).newlyDangling(type));
    }
    return faults;
  }

  static <V extends Record> List<Finding> check(Image image, Key<V> key, @Nullable V value) {
    return value == null ? List.of() : image.part(key.type()).check(key, value);
  }
}
