package z3ed.e2e.fuzz;

import static z3ed.e2e.fuzz.Target.require;
import static z3ed.e2e.fuzz.Target.surely;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.picture.Illustrator;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Game;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.EntryText;
import z3ed.api.workspace.Workspace;
import z3ed.testkit.TestRom;
import z3ed.workspace.image.Codecs;
import z3ed.workspace.image.Image;
import z3ed.workspace.space.Allocator;
import z3ed.workspace.space.SpaceRules;

/// One codec at a time, on a damaged ROM. An input is a byte for the [Specimen], two that choose
/// the entries to work on, and changes of four bytes each: one of its operands or of the runs that
/// it claims, a word for the offset within that, and the new value.
///
/// What the codec accepts is read and written with nothing else around it, which is quick. One
/// input in 64 also goes the long way: through its text form, a picture, and a whole transaction.
final class Tables implements Target {
  private static final int HEAD = 3;
  private static final int CHANGE = 4;
  private static final int MOST_CHANGES = 8;
  private static final int THOROUGH = 64;

  private final TestRom call = new TestRom();
  private final Workspace workspace = call.service(Workspace.class);

  @Override
  public List<Bytes> seeds() {
    var seeds = new ArrayList<Bytes>();
    for (int index = 0; index < Specimen.ALL.size(); index++) {
      Specimen<?> specimen = Specimen.ALL.get(index);
      List<Range> runs = runs(specimen);
      for (int run = 0; run < Math.min(runs.size(), 32); run++) {
        Bytes none = Bytes.of(run, 0, 0, specimen.rom().u8(runs.get(run).start()));
        // The fuzzer is slow to make inputs longer than its seeds.
        seeds.add(Bytes.join(List.of(Bytes.of(index, run, index), none, none)));
      }
    }
    return seeds;
  }

  private static List<Range> runs(Specimen<?> specimen) {
    return Stream.concat(specimen.operands().stream(), specimen.data().stream()).toList();
  }

  @Override
  public void check(Bytes input) {
    if (input.size() >= HEAD) {
      check(Target.choice(input, Specimen.ALL), input);
    }
  }

  private <V extends Record> void check(Specimen<V> specimen, Bytes input) {
    List<Range> runs = runs(specimen);
    byte[] image = specimen.rom().toArray();
    for (int i = 0; i < Math.min((input.size() - HEAD) / CHANGE, MOST_CHANGES); i++) {
      Bytes change = input.slice(HEAD + i * CHANGE, CHANGE);
      Range run = Target.choice(change, runs);
      image[run.start() + change.u16(1) % run.size()] = (byte) change.u8(3);
    }
    RomBytes rom = RomBytes.withChecksum(image);
    // The workspace would take any exception of a codec's for a refusal.
    Decoded<V> decoded = specimen.codec().open(rom);
    List<Key<V>> keys = decoded.keys();
    var chance = new Random(input.u16(1));
    if (keys.isEmpty()) {
      return;
    }
    Key<V> key = keys.get(chance.nextInt(keys.size()));
    Key<V> other = keys.get(chance.nextInt(keys.size()));
    V value = decoded.read(key);
    var _ = decoded.check(key, value);
    // In expanded space, an entry's own stray pointer cannot be told from a hack's.
    Ranges trespass = specimen.trespass(decoded).intersect(new Range(0, RomBytes.MIB));
    require(trespass.isEmpty(), "the %s keep off %s".formatted(specimen.codec().name(), trespass));
    if (Math.floorMod(input.hashCode(), THOROUGH) == 0) {
      var _ = decoded.checkAll();
      var _ = decoded.usage();
      checkText(new Entry<>(key, value), rom);
      edit(rom, specimen.rom(), other, value);
      draw(key, rom);
    } else {
      write(specimen.codec(), decoded, rom, other, value);
    }
  }

  private <V extends Record> void write(
      RomCodec<V> codec, Decoded<V> decoded, RomBytes rom, Key<V> key, V value) {
    Image image =
        new Codecs(List.of(new Opened<>(codec, decoded)), call.service(Game.class)).open(rom);
    var out =
        new Allocator(
            image, image.part(codec.type()), new SpaceRules(true, false, Ranges.NONE), _ -> {});
    decoded.write(new TreeMap<>(Map.of(key, value)), out);
    var _ = codec.open(out.result()).read(key);
  }

  /// Spares the allocator a second decoding.
  private record Opened<V extends Record>(RomCodec<V> codec, Decoded<V> decoded)
      implements RomCodec<V> {
    @Override
    public String name() {
      return codec.name();
    }

    @Override
    public Class<V> type() {
      return codec.type();
    }

    @Override
    public Decoded<V> open(RomBytes rom) {
      return decoded;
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

  /// The transaction itself finds out whether the codec kept to its bytes, which only damage may
  /// keep it from.
  private <V extends Record> void edit(RomBytes rom, RomBytes sound, Key<V> key, V value) {
    RomBytes edited;
    try {
      Draft draft = workspace.draft(rom, call, true);
      draft.put(key, value);
      edited = draft.finish();
    } catch (UserError e) {
      if (e.hints().toString().contains("their codec has a bug")) {
        require(!rom.equals(sound), "a sound ROM is written safely: " + e.getMessage());
        edit(sound, sound, key, value);
      }
      return;
    }
    for (Change change : surely(() -> workspace.diff(rom, edited, call))) {
      require(
          change.entry().equals(key.path()),
          "only %s changes: %s".formatted(key, change.summary()));
    }
  }
}
