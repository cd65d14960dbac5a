package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.testkit.Fixture;

/// Three people, each with a ROM, a data folder and a daemon of their own. All that they do goes
/// through the launcher.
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

  @AfterEach
  void stopDaemons() {
    atOnce(TEAM, "daemon stop");
    env.put("Z3ED_DAEMON", "off");
  }

  @Override
  Result run(String line) {
    Path errors = home.resolve("errors");
    Result result = shell("z3ed %s 2>%s".formatted(line, Words.quote(errors.toString())));
    return new Result(result.exit(), result.out(), Text.read(errors));
  }

  private void work(String mode, String address) {
    useDaemon();
    TEAM.forEach(name -> write(name + ".sfc", Fixture.ROM));
    be("ann");
    String code = json("net host --decision all --at " + address).get("code").asText();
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
    String id = share(setTile(0, 5, 5, 3710));
    atOnce(TEAM, "proposal vote %s yes".formatted(id));
    ok("proposal wait --timeout 60 " + id);
    syncToOneHash();
    assertThat(tile(0, 5, 5)).isEqualTo(3710);

    aClashBecomesAProposal();
    theHostRemovesALostSeat(join);
    codeNeedsConsent();

    // These start a process each, which the tests' Felix saves.
    assertThat(super.run("plugin disable " + mode).exit()).isZero();
    assertThat(super.run("net sync").err()).contains("needs the plugin '" + mode);
    assertThat(super.run("plugin enable " + mode).exit()).isZero();
    assertThat(super.run("net sync").exit()).isZero();
  }

  private String share(String edit) {
    propose(edit);
    return json("proposal submit").get("id").asText();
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

  /// Cy starts again with a clean ROM, while a vote waits for the old seat.
  private void theHostRemovesALostSeat(String join) {
    be("bob");
    String id = share(setTile(0, 6, 6, 3711));
    atOnce(List.of("ann", "bob"), "proposal vote %s yes".formatted(id));
    fails("net remove cy", 1, "only the host, ann,");
    be("cy", write("new.sfc", Fixture.ROM));
    fails(join, 1, "net remove");

    be("ann");
    fails("net remove dee", 1, "no member 'dee'");
    fails("net remove ann", 2, "net leave");
    assertThat(ok("net remove cy").out()).isEqualTo("Removed cy. Members: ann, bob.\n");
    assertThat(ok("net log --all").out()).contains("ann removed cy", id + " is accepted");
    ok("net sync");
    String head = bytes().sha256();
    be("cy");
    fails("net sync", 1, "no longer a member", "net leave --force");
    ok("net leave --force");

    be("cy", folder.resolve("new.sfc"));
    ok(setTile(1, 1, 1, 3730));
    fails(join, 1, "another ROM");
    ok("history undo");
    ok(join);
    assertThat(bytes().sha256()).isEqualTo(head);
    assertThat(tile(0, 6, 6)).isEqualTo(3711);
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
    be(name, folder.resolve(name + ".sfc"));
  }

  private void be(String name, Path file) {
    rom = file;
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
