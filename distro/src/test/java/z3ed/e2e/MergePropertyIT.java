package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Preference;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

/// Two sides make random edits to the packed fixture, through every codec and to raw bytes.
class MergePropertyIT {
  private static final RomBytes BASE = Fixture.ROM;
  private static final List<RomCodec<?>> CODECS = Bench.codecsOnClassPath();

  /// Code that no codec reads.
  private static final int CODE = 0x4000;

  private final Bench bench = new Bench(CODECS.toArray(RomCodec<?>[]::new));

  private boolean isAllowed(RomBytes rom, Tweak<?> tweak) {
    try {
      return bench.diff(rom, bench.edit(rom, tweak::applyTo)).size() == 1;
    } catch (UserError _) {
      return false;
    }
  }

  /// Up to four different places in one entry, so that the sides meet within it.
  private <V extends Record> List<Tweak<?>> tweaks(
      RomCodec<V> codec, RomBytes roomy, Random random) {
    Rom rom = bench.open(BASE);
    List<Key<V>> keys = rom.keys(codec.type());
    var tweaks = new LinkedHashMap<List<?>, Tweak<?>>();
    for (int entry = 0; entry < 30 && tweaks.size() < 2; entry++) {
      Key<V> key = keys.get(random.nextInt(keys.size()));
      for (int attempt = 0; attempt < 4; attempt++) {
        Tweak.random(key, rom.get(key), random)
            .filter(tweak -> isAllowed(roomy, tweak) && isAllowed(roomy, tweak.rival()))
            .ifPresent(tweak -> tweaks.putIfAbsent(List.of(key, tweak.unit(rom.get(key))), tweak));
      }
    }
    assertThat(tweaks).as(codec.name()).isNotEmpty();
    return List.copyOf(tweaks.values());
  }

  private List<Tweak<?>> tweaksOfAllKinds(Random random) {
    RomBytes roomy = bench.edit(BASE, tx -> tx.grow(2 * RomBytes.MIB));
    return CODECS.stream().flatMap(codec -> tweaks(codec, roomy, random).stream()).toList();
  }

  private RomBytes with(List<Tweak<?>> tweaks, List<Integer> patches) {
    return bench.edit(
        BASE,
        tx -> {
          patches.forEach(at -> tx.poke(at, Bytes.of(~BASE.u8(at))));
          tweaks.forEach(tweak -> tweak.applyTo(tx));
        });
  }

  private RomBytes merged(RomBytes ours, RomBytes theirs, Preference prefer) {
    return bench.edit(ours, tx -> tx.merge(BASE, theirs, prefer));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void disjointEditsAllSurviveInEitherOrderAndOverlappingOnesAreAllReported(int seed) {
    var random = new Random(seed);
    List<Tweak<?>> all = tweaksOfAllKinds(random);
    Map<Boolean, List<Tweak<?>>> sides =
        all.stream().collect(Collectors.partitioningBy(_ -> random.nextBoolean()));
    // Neither side, either one, or both have a patch.
    List<Integer> ourCode = seed % 2 == 0 ? List.of(CODE) : List.of();
    List<Integer> theirCode = seed > 2 ? List.of(CODE + 1) : List.of();
    RomBytes ours = with(sides.get(true), ourCode);
    RomBytes theirs = with(sides.get(false), theirCode);
    RomBytes both = with(all, Stream.concat(ourCode.stream(), theirCode.stream()).toList());

    assertThat(bench.diff(BASE, both)).hasSizeGreaterThanOrEqualTo(all.size());
    assertThat(bench.diff(both, merged(ours, theirs, null))).isEmpty();
    assertThat(bench.diff(both, merged(theirs, ours, null))).isEmpty();

    RomBytes rival = with(all.stream().<Tweak<?>>map(Tweak::rival).toList(), List.of());
    UserError clash = catchThrowableOfType(UserError.class, () -> merged(both, rival, null));
    assertThat(clash.kind()).isEqualTo(UserError.Kind.CONFLICT);
    assertThat(
            ((List<?>) clash.details().get("conflicts"))
                .stream().map(found -> ((Conflict) found).entry()))
        .containsExactlyInAnyOrderElementsOf(
            all.stream().map(tweak -> tweak.key().path()).toList());
    assertThat(bench.diff(both, merged(both, rival, Transaction.Side.OURS))).isEmpty();
    assertThat(bench.diff(rival, merged(both, rival, Transaction.Side.THEIRS)))
        .allMatch(change -> change.entry().equals(Change.RAW));
  }
}
