package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import z3ed.api.Bytes;
import z3ed.testkit.Fixture;

/// `rom self-test`, with which an owner of the game checks z3ed, and the same on their ROM here.
class RealGameIT extends Desk {
  @Test
  void theSelfTestPassesWhateverThePoliciesAndLeavesNothing() {
    write(
        ".yaze/policies/frozen.yaml",
        """
        version: 1.0
        applies_to: all
        policies:
          - {name: frozen, type: change_constraint, severity: critical, forbidden_entries: [dungeon]}
          - {name: wary, type: change_constraint, severity: warning, forbidden_entries: [message]}
        """);
    assertThat(json("rom self-test").get("passed")).hasSize(6);
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());
    assertThat(data.resolve("z3ed/history")).doesNotExist();
    assertThat(data.resolve("z3ed/policy-audit.jsonl")).doesNotExist();
  }

  @Test
  void theSelfTestFailsOnDataThatDoesNotDecode() {
    // The pointer to the first map's stream.
    patch(0x01794D, Bytes.of(0, 0, 0));
    ok("rom repair");
    fails("rom self-test", 1, "all data decodes", "map", "your ROM was only read");
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "Z3ED_TEST_ROM",
      matches = ".+",
      disabledReason = "set Z3ED_TEST_ROM to the full path of a clean US ROM")
  void theCleanGameReadsEditsAndUndoes() {
    Bytes clean = read(write("hack.sfc", read(Path.of(System.getenv("Z3ED_TEST_ROM")))));
    assertThat(json("rom info").get("clean").asBoolean()).isTrue();
    ok("rom self-test");
    List.of("light", "dark", "special")
        .forEach(world -> ok("overworld render --output a.png --world " + world));
    ok("dungeon render --all --output rooms.zip");
    JsonNode run = json("agent run 'Make soldiers red and place a sign at 3,4 on map 5'");
    // Three blue soldiers, three green ones and the tile.
    assertThat(json("agent accept " + run.get("proposal_id").asText()).get("changes")).hasSize(7);
    ok("rom validate");
    ok("history undo");
    assertThat(bytes().sha256()).isEqualTo(clean.sha256());
  }
}
