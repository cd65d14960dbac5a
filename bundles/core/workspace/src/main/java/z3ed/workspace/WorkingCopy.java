package z3ed.workspace;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Preference;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.RomFile;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.merge.RomMerge;
import z3ed.workspace.space.Allocator;
import z3ed.workspace.space.SpaceRules;

/// A transaction: entries wait here until the [Encoder] writes them, and the result must keep the
/// game's limits.
public final class WorkingCopy implements Draft {
  private static final int MOST_LISTED = 20;

  private final Image base;
  private final SpaceRules rules;
  private final Names names;
  private final Map<Key<?>, Record> pending = new HashMap<>();
  private final Set<Key<?>> removed = new LinkedHashSet<>();

  /// They go before the entries that wait.
  private final Pokes pokes = new Pokes();

  private final Set<String> notes = new LinkedHashSet<>();
  private final List<Conflict> settled = new ArrayList<>();

  /// The faults that a merge brought along from a ROM that had them already.
  private final List<Finding> inherited = new ArrayList<>();

  private final Encoder encoder;
  private Image image;
  private @Nullable Comparison compared;

  public WorkingCopy(Image base, SpaceRules rules, Names names) {
    this.base = base;
    this.image = base;
    this.rules = rules;
    this.names = names;
    encoder = new Encoder(base, rules, notes::add);
  }

  Encoder encoder() {
    return encoder;
  }

  @Override
  public <V extends Record> V get(Key<V> key) {
    if (removed.contains(key)) {
      throw new UserError(key + " has been removed");
    }
    Record value = pending.get(key);
    return value != null ? key.type().cast(value) : entries().get(key);
  }

  @Override
  public <V extends Record> List<Key<V>> keys(Class<V> type) {
    return entries().keys(type);
  }

  private Image entries() {
    image = pokes.forEntries(image);
    return image;
  }

  @Override
  public <V extends Record> void put(Key<V> key, V value) {
    Optional<UserError> failure = entries().part(key.type()).failure();
    if (failure.isPresent()) {
      throw failure.get();
    }
    removed.remove(key);
    pending.put(key, value);
  }

  @Override
  public void remove(Key<?> key) {
    pending.remove(key);
    removed.add(key);
  }

  @Override
  public RomBytes bytes() {
    if (!encoded().equals(base.bytes())) {
      image = encoder.withChecksum(image);
    }
    return image.bytes();
  }

  private RomBytes encoded() {
    image = pokes.into(image);
    if (!removed.isEmpty()) {
      removed.stream()
          .map(Key::type)
          .distinct()
          .forEach(type -> image = encoder.remove(image, type, removed));
      removed.clear();
    }
    if (!pending.isEmpty()) {
      image.parts().forEach(part -> image = encoder.put(image, part.type(), pending));
      pending.clear();
    }
    return image.bytes();
  }

  @Override
  public void poke(int offset, Bytes bytes) {
    boolean entriesWait = !pending.isEmpty() || !removed.isEmpty();
    if (!fits(offset, bytes) || (entriesWait && !mayGoFirst(offset, bytes))) {
      encoded();
    }
    if (!fits(offset, bytes)) {
      throw UserError.usage(
          "%s at %s would run past the end of the ROM, which has %s"
              .formatted(
                  Numbers.count(bytes.size(), "byte"),
                  Numbers.hex(offset, 6),
                  Numbers.size(image.bytes().size())));
    }
    pokes.add(offset, bytes);
  }

  /// Whether a poke leaves the entries and their places as they are. That decides which are encoded
  /// together, and so the bytes. What codecs have looked at depends on earlier commands, so it may
  /// only spare the proof.
  private boolean mayGoFirst(int offset, Bytes bytes) {
    if (entries().isAside(Range.sized(offset, bytes.size()))) {
      return true;
    }
    image = pokes.into(image);
    return image.ignores(offset, bytes);
  }

  private boolean fits(int offset, Bytes bytes) {
    return offset >= 0 && offset <= image.bytes().size() - bytes.size();
  }

  @Override
  public void grow(int size) {
    if (size > encoded().size()) {
      image = image.codecs().open(Allocator.grown(image.bytes(), size));
    }
  }

  @Override
  public void merge(RomBytes ancestor, RomBytes theirs, @Nullable Preference prefer) {
    boolean untouched = encoded().equals(ancestor);
    Image ours = image;
    Image other = ours.codecs().open(theirs);
    if (untouched) {
      // Nothing has happened here since, so the result is exactly what was reviewed.
      image = other;
    } else {
      combine(ours.codecs().open(ancestor), other, requireNonNullElse(prefer, _ -> null));
    }
    Comparison merged = ours.equals(base) ? comparison() : new Comparison(ours, image);
    List<Finding> faults = merged.newFaultsBeyond(other, this::inherit);
    if (!faults.isEmpty()) {
      throw conflict(
              faults.stream()
                  .map(f -> new Conflict(f.entry(), "", null, null, null, f.toString()))
                  .toList())
          .hint("the result would break a limit of the game, so change one side first");
    }
  }

  private void combine(Image ancestor, Image theirs, Preference prefer) {
    var merge = new RomMerge(ancestor, image, theirs, prefer, names);
    if (!rules.force() && !merge.misread().isEmpty()) {
      throw new UserError(UserError.Kind.CONFLICT, "cannot merge " + merge.misread().getFirst())
          .hint(
              "nothing was written; mend that side first, as `z3ed rom diff` with a sound copy shows")
          .hint("if the hack really keeps them there, --force goes ahead");
    }
    List<Conflict> open = merge.unsettled();
    if (!open.isEmpty()) {
      boolean raw = open.stream().anyMatch(clash -> clash.entry().equals(Change.RAW));
      throw conflict(open)
          .hint(
              "`--prefer ours` keeps the ROM's side of each clash, `--prefer theirs` takes the other, and `--prefer theirs:%s` does so for one entry"
                      .formatted(open.getFirst().entry())
                  + (raw ? "; either drops ALL raw changes of the side that loses" : ""));
    }
    settled.addAll(merge.conflicts());
    notes.addAll(merge.notes());
    boolean theyGrew = theirs.bytes().size() > ancestor.bytes().size() && rules.mayExpand();
    int size = Math.max(image.bytes().size(), theyGrew ? theirs.bytes().size() : 0);
    image = merge.start();
    grow(size);
    try {
      merge.putEntries(this);
      encoded();
    } catch (UserError e) {
      throw e.in("the two sides' changes cannot be stored together", UserError.Kind.CONFLICT);
    }
  }

  private void inherit(Finding fault) {
    inherited.add(fault);
    note("What is merged in already breaks a limit of the game: %s.".formatted(fault));
  }

  private static UserError conflict(List<Conflict> conflicts) {
    var error =
        new UserError(
            UserError.Kind.CONFLICT,
            "%s, so nothing was written".formatted(Numbers.count(conflicts.size(), "conflict")));
    conflicts.stream().limit(MOST_LISTED).forEach(conflict -> error.hint(conflict.summary()));
    if (conflicts.size() > MOST_LISTED) {
      error.hint(
          "... and %d more; --format json lists them all"
              .formatted(conflicts.size() - MOST_LISTED));
    }
    return error.detail("conflicts", conflicts);
  }

  @Override
  public void note(String text) {
    notes.add(text);
  }

  @Override
  public RomBytes finish() {
    return finished().after().bytes();
  }

  /// As [#finish], with what has been decoded on the way.
  Comparison finished() {
    RomBytes result = bytes();
    SpaceRules.checkGrowth(rules.mayExpand(), base.bytes(), result);
    if (!result.equals(base.bytes()) && RomFile.recognise(result).isEmpty()) {
      throw new UserError("that would destroy the cartridge's header, so nothing was written");
    }
    Comparison comparison = comparison();
    var faults = new ArrayList<>(comparison.newFaults());
    inherited.forEach(faults::remove);
    if (!faults.isEmpty()) {
      var error = new UserError("that would break a limit of the game: " + faults.getFirst());
      faults.stream().skip(1).limit(MOST_LISTED).forEach(fault -> error.hint("also " + fault));
      throw error.hint("nothing was written");
    }
    return comparison;
  }

  private Comparison comparison() {
    if (compared == null || !compared.after().equals(image)) {
      compared = new Comparison(base, image);
    }
    return compared;
  }

  @Override
  public List<String> notes() {
    var all = new LinkedHashSet<>(notes);
    if (image.bytes().size() > base.bytes().size()) {
      all.add(
          "The ROM grows from %s to %s."
              .formatted(Numbers.size(base.bytes().size()), Numbers.size(image.bytes().size())));
    }
    Comparison comparison = comparison();
    for (Part<?> part : image.parts()) {
      if (comparison.onlyRecoded(part.type())) {
        all.add("Bytes of the %s change, but not what they hold.".formatted(part.codec().name()));
      }
      if (base.part(part.type()).isReadable()) {
        part.failure()
            .ifPresent(
                failure -> all.add("Afterwards, commands will say: " + failure.getMessage() + "."));
      }
    }
    Ranges fenced = rules.fenced().intersect(comparison.differing()).minus(Header.CHECKSUM);
    if (!fenced.isEmpty()) {
      all.add(
          "The hack's manifest protects %s, so its next build may overwrite this edit."
              .formatted(fenced.runs().getFirst()));
    }
    return List.copyOf(all);
  }

  /// The clashes that merges settled for the preferred side.
  List<Conflict> settled() {
    return List.copyOf(settled);
  }
}
