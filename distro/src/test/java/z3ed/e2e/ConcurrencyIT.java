package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.testkit.Fixture;

class ConcurrencyIT extends Desk {
  /// With the daemon, half of the writers are its threads and half are processes of their own.
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eightWritersEditOneMapAtOnceAndNothingIsLost(boolean daemon) {
    if (daemon) {
      useDaemon();
    }
    Result result =
        shell(
            """
            for writer in 0 1 2 3 4 5 6 7; do
              for y in 0 1 2; do
                ((writer % 2)) || export Z3ED_DAEMON=off
                z3ed overworld set-tile --map 0 --x $writer --y $y --tile $((3700 + 3 * writer + y)) >/dev/null || echo failed
              done &
            done
            wait\
            """);
    assertThat(result.out()).isEmpty();
    assertThat(IntStream.range(0, 24).map(i -> tile(0, i / 3, i % 3)))
        .isEqualTo(IntStream.range(3700, 3724).boxed().toList());
    assertThat(folder.toFile().list()).containsExactly("hack.sfc");
    IntStream.range(0, 24).forEach(_ -> ok("history undo"));
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());
  }

  @Test
  void oneOfManyAcceptsOfAProposalWins() {
    String id = propose(setTile(0, 1, 1, 5));
    Result result = shell("for i in 1 2 3 4; do z3ed agent accept %s & done; wait".formatted(id));
    assertThat(result.out().lines().filter(line -> line.contains("already accepted"))).hasSize(3);
    assertThat(history()).containsExactly("start", "edit");
  }
}
