package z3ed.e2e.fuzz;

import static z3ed.e2e.fuzz.Target.require;
import static z3ed.e2e.fuzz.Target.surely;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.picture.Illustrator;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.EntryText;
import z3ed.api.workspace.Workspace;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

/// The ROM's codecs, on a damaged fixture. An input is a byte for the codec, and changes of five
/// bytes each: one of the runs that it claims, an offset within that, and the new value.
///
/// What still reads is drawn, written as text, and edited.
final class Tables implements Target {
  private static final int CHANGE = 5;
  private static final int MOST_CHANGES = 16;

  private record Sound<V extends Record>(RomCodec<V> codec, Decoded<V> decoded, List<Range> runs) {
    static <V extends Record> Sound<V> of(RomCodec<V> codec) {
      Decoded<V> decoded = codec.open(Fixture.ROM);
      return new Sound<>(codec, decoded, decoded.claims().runs());
    }
  }

  private final TestRom call = new TestRom();
  private final Workspace workspace = call.service(Workspace.class);
  private final List<Sound<?>> codecs =
      Bench.codecsOnClassPath().stream().<Sound<?>>map(Sound::of).toList();

  @Override
  public List<Bytes> seeds() {
    var seeds = new ArrayList<Bytes>();
    for (int codec = 0; codec < codecs.size(); codec++) {
      List<Range> runs = codecs.get(codec).runs();
      for (int run = 0; run < Math.min(runs.size(), 24); run++) {
        Bytes none = Bytes.of(run, 0, 0, 0, Fixture.ROM.u8(runs.get(run).start()));
        // The fuzzer is slow to make inputs longer than its seeds.
        seeds.add(Bytes.join(List.of(Bytes.of(codec), none, none, none)));
      }
    }
    return seeds;
  }

  @Override
  public void check(Bytes input) {
    Sound<?> sound = Target.choice(input, codecs);
    byte[] image = Fixture.ROM.toArray();
    for (int i = 0; i < Math.min((input.size() - 1) / CHANGE, MOST_CHANGES); i++) {
      Bytes change = input.slice(1 + i * CHANGE, CHANGE);
      Range run = Target.choice(change, sound.runs());
      image[run.start() + change.u24(1) % run.size()] = (byte) change.u8(4);
    }
    check(sound, RomBytes.withChecksum(image), input.hashCode());
  }

  private <V extends Record> void check(Sound<V> sound, RomBytes rom, int chance) {
    // The workspace would take any exception of a codec's for a refusal.
    Decoded<V> decoded = sound.codec().open(rom);
    List<Key<V>> keys = decoded.keys();
    var known = new HashSet<>(sound.decoded().keys());
    var altered = new ArrayList<Key<V>>();
    for (Key<V> key : keys) {
      if (!known.contains(key) || !decoded.read(key).equals(sound.decoded().read(key))) {
        altered.add(key);
      }
    }
    Ranges claims = decoded.claims();
    var _ = decoded.checkAll();
    var _ = decoded.usage();
    if (keys.isEmpty()) {
      return;
    }
    List<Key<V>> pool = altered.isEmpty() ? keys : altered;
    Key<V> key = pool.get(Math.floorMod(chance, pool.size()));
    Key<V> other = keys.get(Math.floorMod(chance / 7, keys.size()));
    V value = decoded.read(key);
    checkText(new Entry<>(key, value), rom);
    // The damaged entry is mended or overwritten, and copied over a sound one.
    var _ = edit(rom, key, known.contains(key) ? sound.decoded().read(key) : decoded.read(other));
    RomBytes edited = edit(rom, other, value);
    // Where many entries differ, a whole table has moved, and it is rewritten where it is.
    Ranges strayed = claims.minus(Ranges.of(sound.runs())).filter(run -> !rom.isBlank(run));
    Ranges harmed = strayed.intersect(rom.differences(edited));
    require(
        altered.size() != 1 || altered.contains(other) || harmed.isEmpty(),
        "an edit of %s leaves what another entry has strayed into: %s".formatted(other, harmed));
    if (!altered.isEmpty()) {
      draw(key, rom);
    }
  }

  @SuppressWarnings("unchecked") // Their type is checked.
  private <V extends Record> void draw(Key<V> key, RomBytes rom) {
    for (Illustrator<V> illustrator : call.services(Illustrator.class)) {
      if (illustrator.type() == key.type() && illustrator.draws(key)) {
        var _ = illustrator.draw(workspace.open(rom, call), key);
      }
    }
  }

  private void checkText(Entry<?> entry, RomBytes rom) {
    Rom open = workspace.open(rom, call);
    var _ = open.get(entry.key());
    EntryText text = call.service(EntryText.class);
    var file = new Given("entry.yaml", text.write(List.of(entry), "entry.yaml", call));
    require(
        surely(() -> text.read(file, open, call)).equals(List.of(entry)),
        "an entry reads back from its text");
  }

  /// Returns the result, which is `rom` if the edit is refused. The transaction itself finds out
  /// whether the codec kept to its bytes, which only damage may keep it from.
  private <V extends Record> RomBytes edit(RomBytes rom, Key<V> key, V value) {
    RomBytes edited;
    try {
      Draft draft = workspace.draft(rom, call, true);
      draft.put(key, value);
      edited = draft.finish();
    } catch (UserError e) {
      if (e.hints().toString().contains("their codec has a bug")) {
        require(!rom.equals(Fixture.ROM), "a sound ROM is written safely: " + e.getMessage());
        var _ = edit(Fixture.ROM, key, value);
      }
      return rom;
    }
    for (Change change : surely(() -> workspace.diff(rom, edited, call))) {
      require(
          change.entry().equals(key.path()),
          "only %s changes: %s".formatted(key, change.summary()));
    }
    return edited;
  }
}
