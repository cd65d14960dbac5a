package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import z3ed.api.Bytes;

/// For an owner of the game: checks z3ed against a copy of their clean US ROM.
@EnabledIfEnvironmentVariable(
    named = "Z3ED_TEST_ROM",
    matches = ".+",
    disabledReason = "set Z3ED_TEST_ROM to the full path of a clean US ROM")
class RealGameIT extends Desk {
  @Test
  void theCleanGameReadsEditsAndUndoes() {
    Bytes clean = read(write("hack.sfc", read(Path.of(System.getenv("Z3ED_TEST_ROM")))));
    assertThat(json("rom info").get("clean").asBoolean()).isTrue();
    ok("rom validate");
    List.of("light", "dark", "special")
        .forEach(world -> ok("overworld render --output a.png --world " + world));
    JsonNode run = json("agent run 'Make soldiers red and place a sign at 3,4 on map 5'");
    // Three blue soldiers, three green ones and the tile.
    assertThat(json("agent accept " + run.get("proposal_id").asText()).get("changes")).hasSize(7);
    ok("rom validate");
    ok("history undo");
    assertThat(bytes().sha256()).isEqualTo(clean.sha256());
  }
}
