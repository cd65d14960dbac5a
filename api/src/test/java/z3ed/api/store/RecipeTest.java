package z3ed.api.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.Recipe.FromSource;
import z3ed.api.store.Recipe.FromTarget;
import z3ed.api.store.Recipe.Literal;
import z3ed.api.store.Recipe.Same;

class RecipeTest {
  private static Bytes follow(List<Recipe.Piece> pieces, Bytes source) {
    var target = new Recipe.Target(source, pieces.stream().mapToInt(Recipe.Piece::length).sum());
    pieces.forEach(target::add);
    return target.bytes();
  }

  private final Random random = new Random(6);

  private Bytes noise(int size, int values) {
    return Bytes.generate(size, _ -> random.nextInt(values));
  }

  private Bytes partOf(Bytes whole, int length) {
    return whole.slice(random.nextInt(whole.size() - length + 1), length);
  }

  @Test
  void makesTheTargetOfAnyPair() {
    for (int round = 0; round < 2000; round++) {
      int values = 1 << random.nextInt(9);
      Bytes source = noise(random.nextInt(300), values);
      var parts = new ArrayList<Bytes>();
      for (int count = random.nextInt(5); count > 0; count--) {
        parts.add(partOf(source, random.nextInt(source.size() + 1)));
        parts.add(noise(random.nextInt(20), values));
      }
      Bytes target = Bytes.join(parts);
      assertThat(follow(Recipe.between(source, target).pieces(), source)).isEqualTo(target);
    }
  }

  @Test
  void refersToMovedDataEvenAmongNewBytes() {
    for (int values : new int[] {3, 16, 256}) {
      Bytes source = noise(200_000, values);
      var parts = new ArrayList<Bytes>();
      for (int count = 0; count < 100; count++) {
        parts.add(noise(random.nextInt(2000), 256));
        parts.add(partOf(source, 16 + random.nextInt(100)));
      }
      String game = source.latin1();
      assertThat(Recipe.between(source, Bytes.join(parts)).pieces())
          .filteredOn(Literal.class::isInstance)
          .map(piece -> ((Literal) piece).bytes().latin1())
          .isNotEmpty()
          .noneMatch(literal ->
              parts.stream()
                  .anyMatch(part -> {
                    String moved = part.resized(16).latin1();
                    return literal.contains(moved) && game.contains(moved);
                  }));
    }
  }

  @Test
  void usesEachKindOfPiece() {
    Bytes source = noise(1000, 256);
    Bytes fresh = Bytes.utf8("new");
    Bytes target = Bytes.join(List.of(source, source.slice(100, 300), fresh)).resized(2000);
    assertThat(Recipe.between(source, target).pieces())
        .containsExactly(
            new Same(1000),
            new FromSource(100, 300),
            new Literal(fresh.resized(4)),
            new FromTarget(1303, 696));
  }

  @Test
  void refusesAPieceThatReadsNothing() {
    for (Recipe.Piece piece : List.of(new Same(4), new FromSource(2, 2), new FromTarget(0, 1))) {
      assertThatThrownBy(() -> follow(List.of(piece), Bytes.of(1, 2, 3)))
          .isInstanceOf(UserError.class);
    }
  }
}
