package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.command.Checkup;
import z3ed.api.store.AtomicFile;

class DoctorIT extends Desk {
  private static final String SECRET = "sk-hunter2hunter2";

  /// The report, from a run that must change no file.
  private String doctor(int exit) {
    Map<String, String> before = Tree.checksums(home);
    Result result = run("doctor");
    assertThat(result.exit()).as(result.out()).isEqualTo(exit);
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).doesNotContain(SECRET);
    assertThat(Tree.checksums(home)).isEqualTo(before);
    return result.out();
  }

  @Test
  void aNewUserIsHealthy() {
    assertThat(doctor(0))
        .containsPattern(
            "(?s)Java.*Data folder.*Settings.*Plugins.*Daemon.*Provider +mock.*ROM.*1 MiB.*0 faults");
    assertThat(data).doesNotExist();
    env.remove("Z3ED_ROM");
    assertThat(doctor(0)).containsPattern("warning +ROM +none is named");
    assertThat(json("doctor").get("healthy").asBoolean()).isTrue();
  }

  @Test
  void eachFaultIsToldWithItsFixThoughAllAreThereAtOnce() {
    ok(setTile(0, 1, 1, 2));
    AtomicFile.write(historyFile("steps"), Bytes.utf8("junk"));
    write("../data/z3ed/plugins/plugins.json", "{");
    write(
        "../data/z3ed/settings.json",
        "{\"version\": 1, \"settings\": {\"claude.api_key\": %s}}".formatted(SECRET));
    write("../data/proposals", "in the way");
    write("hack.sfc", "PK\3\4");
    assertThat(doctor(1))
        .containsPattern("fault +Data folder .*proposals is not a folder\n +fix: move it away")
        .containsPattern("fault +Settings .*not valid JSON\n +fix: mend it")
        .containsPattern("fault +Plugins .*not valid JSON.*\n +fix: mend that file")
        .containsPattern("warning +Provider +not checked, for the fault under Settings")
        .containsPattern("fault +ROM .*zip archive.*\n +fix: .*history list")
        .containsPattern("fault +History .*damaged.*\n +fix: .*move that folder away");
  }

  @Test
  void theProviderAndTheVariablesAreCheckedAndNoKeyIsShown() {
    try (var server =
        new FakeServer() {
          @Override
          Answer answer(Request request) {
            return Answer.json(401, "{\"error\":{\"message\":\"bad key %s\"}}".formatted(SECRET));
          }
        }) {
      env.putAll(
          Map.of(
              "OPENAI_BASE_URL",
              server.root(),
              "OPENAI_API_KEY",
              SECRET,
              "YAZE_AI_PROVIDER",
              "openai",
              "Z3ED_NET_TIMEOUT",
              SECRET));
      assertThat(doctor(1))
          .containsPattern("fault +Provider +openai: .*the key was not accepted")
          .containsPattern(
              "fault +Settings .*net.timeout.*\n +fix: change or unset \\$Z3ED_NET_TIMEOUT");
    }
  }

  @Test
  void aPluginAddsChecksAndOneThatFailsSparesTheRest() throws IOException {
    String code =
        "public class %s implements Checkup { public String subject() { return \"%1$s\"; } public List<Sign> examine(Invocation caller) { %s } }";
    ok(
        "plugin install "
            + new Jar("acme", "1")
                .service(
                    Checkup.class,
                    "Broken",
                    code.formatted("Broken", "throw new IllegalStateException(\"oops\");"))
                .service(
                    Checkup.class,
                    "Tuner",
                    code.formatted("Tuner", "return List.of(Sign.warning(\"flat\", \"tune it\"));"))
                .writeTo(folder.resolve("acme.jar")));
    assertThat(doctor(1))
        .containsPattern("fault +Broken .*oops\n +fix: .*plugin.Broken")
        .containsPattern("warning +Tuner +flat\n +fix: tune it");

    Files.delete(
        data.resolve("z3ed/plugins/" + read(folder.resolve("acme.jar")).sha256() + ".jar"));
    useDaemon();
    assertThat(shell("z3ed doctor").out())
        .containsPattern("fault +Plugins +'acme' is set aside.*\n +fix: .*plugin remove acme")
        .containsPattern("ok +Daemon +not running");
    env.put("Z3ED_DAEMON", "off");
  }
}
