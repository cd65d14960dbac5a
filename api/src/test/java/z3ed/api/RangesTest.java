package z3ed.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RangesTest {
  private static final int SPAN = 60;

  @Test
  void agreesWithABitSet() {
    var random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      List<Range> first = some(random);
      List<Range> second = some(random);
      Ranges a = Ranges.of(first);
      Ranges b = Ranges.of(second);
      check(a.plus(b), first, second, BitSet::or);
      check(a.minus(b), first, second, BitSet::andNot);
      check(a.intersect(b), first, second, BitSet::and);
      assertThat(a.size()).isEqualTo(bits(first).cardinality());
      assertThat(a.gaps().overlaps(a)).isFalse();
      assertThat(a.plus(a.gaps()).runs()).hasSize(a.isEmpty() ? 0 : 1);
      var probe = Range.sized(random.nextInt(SPAN), 1 + random.nextInt(6));
      int inside = bits(first).get(probe.start(), probe.end()).cardinality();
      assertThat(a.contains(probe)).isEqualTo(inside == probe.size());
      assertThat(a.overlaps(probe)).isEqualTo(inside > 0);
    }
  }

  private static void check(
      Ranges actual, List<Range> a, List<Range> b, BiConsumer<BitSet, BitSet> operation) {
    BitSet expected = bits(a);
    operation.accept(expected, bits(b));
    assertThat(actual)
        .isEqualTo(Ranges.of(expected.stream().mapToObj(bit -> Range.sized(bit, 1)).toList()));
  }

  private static List<Range> some(Random random) {
    return Stream.generate(() -> Range.sized(random.nextInt(SPAN), random.nextInt(9)))
        .limit(random.nextInt(7))
        .toList();
  }

  private static BitSet bits(List<Range> ranges) {
    var bits = new BitSet();
    ranges.forEach(range -> bits.set(range.start(), range.end()));
    return bits;
  }

  @Test
  void aMissingTailReadsAsZeros() {
    assertThat(Bytes.of(1, 2, 3).differences(Bytes.of(1, 9, 3, 0, 0, 7)).runs())
        .containsExactly(new Range(1, 2), new Range(5, 6));
  }
}
