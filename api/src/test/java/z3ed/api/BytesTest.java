package z3ed.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BytesTest {
  @Test
  void indexOfAgreesWithAStringsWhereverTheBytesLie() {
    var random = new Random(1);
    int[] values = {0, 1, 0x7F, 0x80, 0x81, 0xFF};
    for (int round = 0; round < 500; round++) {
      int sparseness = 1 << random.nextInt(12);
      Bytes all =
          Bytes.generate(
              random.nextInt(4200),
              _ -> random.nextInt(sparseness) == 0 ? values[random.nextInt(6)] : 0);
      Bytes wanted = Bytes.of(values[1 + random.nextInt(5)], values[random.nextInt(6)]);
      int at = -1;
      do {
        int expected = all.latin1().indexOf(wanted.latin1(), at + 1);
        at = all.indexOf(wanted, at + 1);
        assertThat(at).isEqualTo(expected);
      } while (at >= 0);
    }
  }
}
