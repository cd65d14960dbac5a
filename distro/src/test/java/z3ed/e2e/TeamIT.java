package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

/// Three people, each with a ROM and a data folder of their own. What they do at once, they do in
/// processes of their own; the steps between run in the tests' Felix, to save time.
class TeamIT extends Desk {
  private static final List<String> TEAM = List.of("ann", "bob", "cy");

  @Test
  void inASharedFolder() {
    work("local", home.resolve("shared").toString());
  }

  @Test
  void throughAServer() {
    try (var server = new CollabServer(this)) {
      work("network", server.url);
    }
  }

  private void work(String mode, String address) {
    TEAM.forEach(name -> write(name + ".sfc", Fixture.ROM));
    be("ann");
    String code =
        Json.parse(sh("z3ed net host --format json --decision all --at " + address), "host")
            .get("code")
            .asText();
    String join = "net join %s --at %s".formatted(code, address);
    atOnce(List.of("bob", "cy"), join);

    for (String name : TEAM) {
      be(name);
      ok(setTile(0, TEAM.indexOf(name), 0, 3700 + TEAM.indexOf(name)));
    }
    atOnce(TEAM, "net sync");
    syncToOneHash();
    assertThat(List.of(tile(0, 0, 0), tile(0, 1, 0), tile(0, 2, 0)))
        .containsExactly(3700, 3701, 3702);

    be("bob");
    propose(setTile(0, 5, 5, 3710));
    String id = json("proposal submit").get("id").asText();
    atOnce(TEAM, "proposal vote %s yes".formatted(id));
    sh("z3ed proposal wait --timeout 60 " + id);
    syncToOneHash();
    assertThat(tile(0, 5, 5)).isEqualTo(3710);

    aClashBecomesAProposal();
    aLateJoinerNeedsTheSameRom(join);
    codeNeedsConsent();

    ok("plugin disable " + mode);
    fails("net sync", 1, mode);
    ok("plugin enable " + mode);
    ok("net sync");
  }

  private void aClashBecomesAProposal() {
    be("ann");
    ok(setTile(0, 9, 9, 3720));
    ok("net sync");
    be("cy");
    ok(setTile(0, 9, 9, 3721));
    String kept = json("net sync").get("proposals").get(0).asText();
    assertThat(tile(0, 9, 9)).isEqualTo(3720);
    ok("agent accept --prefer theirs " + kept);
    ok("net sync");
    syncToOneHash();
    assertThat(tile(0, 9, 9)).isEqualTo(3721);
  }

  private void aLateJoinerNeedsTheSameRom(String join) {
    String head = bytes().sha256();
    be("dee");
    write("dee.sfc", Fixture.ROM);
    ok(setTile(1, 1, 1, 3730));
    fails(join, 1, "ROM");
    ok("history undo");
    ok(join);
    assertThat(bytes().sha256()).isEqualTo(head);
  }

  private void codeNeedsConsent() {
    be("ann");
    ok("rom write --offset 0x100 --bytes EAEA60");
    ok("net sync");
    String head = bytes().sha256();
    be("bob");
    fails("net sync", 4, "consent");
    ok("net sync --accept-code " + json("net status").findValue("token").asText());
    assertThat(bytes().sha256()).isEqualTo(head);
  }

  /// From here on, commands are that person's.
  private void be(String name) {
    rom = folder.resolve(name + ".sfc");
    env.put("Z3ED_ROM", rom.toString());
    env.put("YAZE_APP_DATA_DIR", home.resolve(name).toString());
    env.put("YAZE_USER_NAME", name);
  }

  private void atOnce(List<String> names, String command) {
    var script = new StringBuilder();
    for (String name : names) {
      script.append(
          "Z3ED_ROM=%1$s.sfc YAZE_APP_DATA_DIR=../%1$s YAZE_USER_NAME=%1$s z3ed %2$s & all+=($!)\n"
              .formatted(name, command));
    }
    sh(script + "for each in ${all[@]}; do wait $each || failed=1; done; exit ${failed:-0}");
  }

  private void syncToOneHash() {
    var hashes = new HashSet<String>();
    for (String name : TEAM) {
      be(name);
      ok("net sync");
      hashes.add(bytes().sha256());
    }
    assertThat(hashes).hasSize(1);
  }
}
