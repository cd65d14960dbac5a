package z3ed.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.store.Json;

class DifferenceTest {
  private static List<String> between(String was, String now) {
    return Difference.between("e", Json.parse(was, "was"), Json.parse(now, "now")).stream()
        .map(Difference::toString)
        .toList();
  }

  @Test
  void thingsHaveNoOrderButAreCounted() {
    assertThat(
            between("{\"s\": [{\"id\": 1}, {\"id\": 2}]}", "{\"s\": [{\"id\": 2}, {\"id\": 1}]}"))
        .isEmpty();
    assertThat(
            between("{\"s\": [{\"id\": 1}, {\"id\": 2}]}", "{\"s\": [{\"id\": 1}, {\"id\": 1}]}"))
        .containsExactly("e s- (id 2)", "e s+ (id 1)");
  }

  @Test
  void valuesAndCellsKeepTheirPlaces() {
    assertThat(between("{\"c\": [1, 2], \"g\": [[0, 0]]}", "{\"c\": [1, 3], \"g\": [[0, 5]]}"))
        .containsExactly("e c (index 1, was 2, now 3)", "e g (x 1, y 0, was 0, now 5)");
  }

  @Test
  void lineBreaksAreNoDifferenceButOtherCodesAre() {
    assertThat(between("{\"t\": \"a b[K][V]c\"}", "{\"t\": \"a[2]b c\"}")).isEmpty();
    assertThat(between("{\"t\": \"a [L]\"}", "{\"t\": \"a\"}")).hasSize(1);
  }
}
