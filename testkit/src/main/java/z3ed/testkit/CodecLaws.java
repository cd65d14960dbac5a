package z3ed.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.EntryText;

/// What every codec must do for diff, merge, proposals and undo to be right.
public final class CodecLaws {
  private static final int ROUNDS = 12;

  private CodecLaws() {}

  /// Throws an [AssertionError] that names the first law that `codec` breaks on `rom`. It runs
  /// beside the built-in codecs that are on the class path.
  ///
  /// @param vary makes another valid value from an entry's; it is given a seeded source of chance
  public static <V extends Record> void check(
      RomCodec<V> codec, RomBytes rom, BiFunction<V, Random, V> vary) {
    var codecs = new ArrayList<>(Bench.codecsOnClassPath());
    codecs.removeIf(other -> other.type() == codec.type());
    codecs.add(codec);
    var bench = new Bench(codecs.toArray(RomCodec<?>[]::new));

    List<Finding> findings = bench.validate(rom);
    require(
        findings.stream().noneMatch(f -> f.severity() == Finding.Severity.FAULT),
        "every entry reads, and no byte has two owners: " + findings);
    List<Key<V>> keys = codec.open(rom).keys();
    require(
        keys.size() > 0 && keys.stream().distinct().count() == keys.size(),
        "there are entries, each with a key of its own");
    require(
        keys.stream().allMatch(key -> codec.open(rom).read(key).equals(bench.open(rom).get(key))),
        "equal bytes give equal values, so a value holds no array");

    var random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      Key<V> first = keys.get(random.nextInt(keys.size()));
      Key<V> second = keys.get(random.nextInt(keys.size()));
      V original = bench.open(rom).get(first);
      V value = vary.apply(original, random);
      V other = vary.apply(bench.open(rom).get(second), random);
      try {
        checkEdit(bench, rom, first, original, value);
        checkText(codec, rom, List.of(new Entry<>(first, value)));
        if (!first.equals(second)) {
          RomBytes theirs = bench.edit(rom, tx -> tx.put(second, other));
          RomBytes ours = bench.edit(rom, tx -> tx.put(first, value));
          Rom merged = bench.open(bench.edit(ours, tx -> tx.merge(rom, theirs, null)));
          require(
              merged.get(first).equals(value) && merged.get(second).equals(other),
              "edits of two entries merge");
        }
      } catch (UserError e) {
        throw new AssertionError(
            "a valid value of %s is stored and reads back, within the codec's claims: %s"
                .formatted(first, e.getMessage()),
            e);
      }
    }
  }

  private static <V extends Record> void checkEdit(
      Bench bench, RomBytes rom, Key<V> key, V original, V value) {
    RomBytes edited = bench.edit(rom, tx -> tx.put(key, value));
    require(
        edited.equals(bench.edit(rom, tx -> tx.put(key, value))),
        "the same edit gives the same bytes");
    List<Change> changes = bench.diff(rom, edited);
    require(changes.isEmpty() == value.equals(original), "a diff shows an edit");
    require(
        changes.stream().allMatch(change -> change.entry().equals(key.path())),
        "an edit changes only its entry: " + changes);
    RomBytes back = bench.edit(edited, tx -> tx.put(key, original));
    require(bench.diff(rom, back).isEmpty(), "putting the old value back leaves no change");
    // Data that has not moved must come back bit for bit, or the value is missing some of its bits.
    boolean inPlace = bench.claims(rom, key.type()).equals(bench.claims(edited, key.type()));
    boolean fixedSize = bench.usage(rom, key.type()).isEmpty();
    require(
        !inPlace || !fixedSize || rom.differences(back).minus(Header.CHECKSUM).isEmpty(),
        "bits that the codec does not understand survive");
  }

  private static void checkText(RomCodec<?> codec, RomBytes rom, List<Entry<?>> entries) {
    var call = new TestRom(rom, codec);
    EntryText text = call.service(EntryText.class);
    for (String name : List.of("entry.yaml", "entry.json")) {
      call.files.put(name, text.write(entries, name, call));
      require(
          text.read(call.input(name), call.open(), call).equals(entries),
          "a value reads back from its text");
    }
  }

  private static void require(boolean holds, String law) {
    if (!holds) {
      throw new AssertionError("the codec breaks a law: " + law);
    }
  }
}
