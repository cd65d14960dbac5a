package z3ed.workspace.merge;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Ranges;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.Preference;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;

/// A three-way merge of whole ROMs, worked out but not yet encoded: an image to start from, and the
/// entries to write into it.
public final class RomMerge {
  private final Comparison ours;
  private final Comparison theirs;
  private final Preference prefer;
  private final Names names;
  private final Image start;
  private final List<Conflict> conflicts = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Consumer<Transaction>> puts = new ArrayList<>();

  /// A clash that `prefer` does not settle goes to ours, and is [#unsettled].
  public RomMerge(Image base, Image ours, Image theirs, Preference prefer, Names names) {
    Ranges theirBytes = Comparison.decodingAhead(base, theirs);
    Ranges ourBytes = Comparison.decodingAhead(base, ours);
    Set<Class<?>> understood = Comparison.readableInAll(base, ours, theirs);
    for (Part<?> part : base.parts()) {
      // No entry holds a pointer, so one that is damaged or mended has to go along as raw bytes.
      if (understood.contains(part.type())
          && ((damagesOrMends(ours, part) && !theirBytes.overlaps(part.claims()))
              || (damagesOrMends(theirs, part) && !ourBytes.overlaps(part.claims())))) {
        understood.remove(part.type());
        noteTheirDamage(part, theirs.part(part.type()));
      }
    }
    this.ours = new Comparison(base, ours, ourBytes, understood);
    this.theirs = new Comparison(base, theirs, theirBytes, understood);
    this.prefer = prefer;
    this.names = names;
    start = new RawMerge(this.ours, this.theirs).start(winner(Change.RAW), conflicts, notes);
    Comparison started =
        start.equals(ours)
            ? this.ours
            : new Comparison(base, start, base.bytes().differences(start.bytes()), understood);
    for (Part<?> part : base.parts()) {
      if (understood.contains(part.type())) {
        mergeEntries(part.codec(), started);
      }
    }
  }

  private static boolean damagesOrMends(Image side, Part<?> was) {
    Part<?> now = side.part(was.type());
    return !now.claims().equals(was.claims())
        && now.checkPlaces().isEmpty() != was.checkPlaces().isEmpty();
  }

  private void noteTheirDamage(Part<?> was, Part<?> theirs) {
    if (was.checkPlaces().isEmpty()) {
      theirs
          .checkPlaces()
          .forEach(fault -> notes.add("This comes along in their %s.".formatted(fault)));
    }
  }

  /// The faults of pointers that one side has damaged while the other changed those entries. What
  /// is read through them would pass for that side's edits.
  public List<String> misread() {
    var faults = new ArrayList<String>();
    for (Part<?> was : ours.before().parts()) {
      boolean our = isMisread(ours, was);
      if (our != isMisread(theirs, was)) {
        Finding fault = (our ? ours : theirs).after().part(was.type()).checkPlaces().getFirst();
        faults.add((our ? "our " : "their ") + fault);
      }
    }
    return faults;
  }

  private static boolean isMisread(Comparison side, Part<?> was) {
    return !side.entries(was.type()).isEmpty()
        && damagesOrMends(side.after(), was)
        && was.checkPlaces().isEmpty();
  }

  private <V extends Record> void mergeEntries(RomCodec<V> codec, Comparison started) {
    Map<Key<V>, Comparison.Changed<V>> inStart = byKey(started.entries(codec.type()));
    Map<Key<V>, Comparison.Changed<V>> weChanged = changedBy(ours, codec.type(), inStart);
    Map<Key<V>, Comparison.Changed<V>> theyChanged = changedBy(theirs, codec.type(), inStart);
    var all = new TreeMap<>(inStart);
    all.putAll(weChanged);
    all.putAll(theyChanged);
    all.forEach((key, any) -> {
      var same = new Comparison.Changed<>(key, any.before(), any.before());
      V our = weChanged.getOrDefault(key, same).after();
      V their = theyChanged.getOrDefault(key, same).after();
      var wording = new Wording<>(codec, key, names);
      Object merged =
          ValueMerge.entry(wording, winner(key.path()), conflicts, any.before(), our, their);
      if (Objects.equals(merged, inStart.getOrDefault(key, same).after())) {
        return;
      }
      V value = key.type().cast(merged);
      puts.add(new Comparison.Changed<>(key, any.before(), value)::applyTo);
      if (value != null) {
        noteNewWarnings(key, value, our, their);
      }
    });
    for (Comparison side : List.of(ours, theirs)) {
      if (side.onlyRecoded(codec.type())
          && !started
              .differing()
              .overlaps(side.differing().intersect(side.after().part(codec.type()).claims()))) {
        notes.add(
            "One side changed how the %s are stored but not what they hold. That was not carried over."
                .formatted(codec.name()));
      }
    }
  }

  /// What raw changes alone made of an entry is dropped if they were.
  private static <V extends Record> Map<Key<V>, Comparison.Changed<V>> changedBy(
      Comparison side, Class<V> type, Map<Key<V>, Comparison.Changed<V>> inStart) {
    return byKey(
        side.entries(type).stream()
            .filter(entry -> !side.isUntouched(type) || entry.equals(inStart.get(entry.key())))
            .toList());
  }

  /// What is doubtful only of the two sides together, such as two chests on one spot.
  private <V extends Record> void noteNewWarnings(
      Key<V> key, V merged, @Nullable V our, @Nullable V their) {
    if (merged.equals(our) || merged.equals(their)) {
      return;
    }
    var findings = new ArrayList<>(Comparison.check(start, key, merged));
    findings.removeAll(Comparison.check(start, key, our));
    findings.removeAll(Comparison.check(start, key, their));
    findings.stream()
        .filter(finding -> finding.severity() == Finding.Severity.WARNING)
        .forEach(finding -> notes.add("With both sides' changes in %s.".formatted(finding)));
  }

  private static <V extends Record> Map<Key<V>, Comparison.Changed<V>> byKey(
      List<Comparison.Changed<V>> entries) {
    return entries.stream().collect(Collectors.toMap(Comparison.Changed::key, entry -> entry));
  }

  public Image start() {
    return start;
  }

  /// Puts the merged entries into a transaction on [#start].
  public void putEntries(Transaction tx) {
    puts.forEach(put -> put.accept(tx));
  }

  public List<Conflict> conflicts() {
    return conflicts;
  }

  public List<Conflict> unsettled() {
    return conflicts.stream().filter(clash -> prefer.sideFor(clash.entry()) == null).toList();
  }

  private Side winner(String entry) {
    return requireNonNullElse(prefer.sideFor(entry), Side.OURS);
  }

  public List<String> notes() {
    return notes;
  }
}
