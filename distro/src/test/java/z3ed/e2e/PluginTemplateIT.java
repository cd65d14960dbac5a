package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/// Follows `docs/guides/plugins.md` outside the checkout, with the daemon running.
class PluginTemplateIT extends Desk {
  @Test
  void theTemplateHasThisBuildsWrapper() {
    for (String name : List.of("mvnw", "mvnw.cmd", ".mvn/find-java.sh", ".mvn/find-java.cmd")) {
      assertThat(ROOT.resolve("plugin-template").resolve(name))
          .hasSameBinaryContentAs(ROOT.resolve(name));
    }
  }

  @Test
  void aNewPluginIsBuiltInstalledUpgradedUnderLoadAndRemoved() {
    useDaemon();
    // Maven finds its downloads in the real home.
    env.put("HOME", System.getProperty("user.home"));
    assertThat(sh("z3ed plugin new mine && cd mine && ./mvnw --batch-mode package"))
        .contains("Tests run: 6, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(sh("z3ed plugin install mine"))
        .contains(
            "mine",
            "1.0.0",
            "codec 'prize packs'",
            "provider 'example'",
            "policy 'example.NoZeroHealth'");
    assertThat(sh("Z3ED_ROM= z3ed example hello")).isEqualTo("Hello, Hyrule!\n");

    sh("z3ed sprite set --sprite octorok --health 6");
    String id =
        shell("z3ed agent run 'Toughen the octorok' --ai-provider example --format json")
            .json()
            .get("proposal_id")
            .asText();
    String prize =
        shell("z3ed example set-prize --sprite octorok --pack 1 --sandbox --format json")
            .json()
            .get("proposal_id")
            .asText();
    assertThat(sh("z3ed agent accept " + id)).contains("health: 6 -> 12");
    assertThat(sh("z3ed agent accept " + prize + " && z3ed rom validate"))
        .containsPattern("prize of sprite 0x08 \\(octorok\\), pack: \\d+ -> 1");
    assertThat(shell("z3ed sprite set --sprite octorok --health 0").exit()).isEqualTo(4);
    write(
        ".yaze/policies/fair.yaml",
        "{applies_to: all, policies: [{name: fair, type: max_health, severity: critical, most: 64}]}");
    assertThat(shell("z3ed sprite set --sprite octorok --health 65").out())
        .contains("the limit is 64");

    String daemon = sh("z3ed daemon status");
    sh(
        "cd mine && sed -i.old 's/Hello, /Well met, /' src/main/java/example/Hello.java && sed -i.old '0,/1.0.0/s//1.1.0/' pom.xml && ./mvnw --batch-mode package");
    String calls =
        sh(
            """
            for caller in 1 2; do
              while [ ! -e done ]; do z3ed example hello || echo failed; z3ed rom validate >/dev/null || echo failed; done >calls$caller 2>&1 &
            done
            both_say() { for _ in $(seq 1200); do grep -qs "$1" calls1 && grep -qs "$1" calls2 && return; sleep 0.05; done; }
            both_say Hello; z3ed plugin install mine >/dev/null; z3ed example hello; both_say Well; touch done; wait
            uniq calls1; uniq calls2\
            """);
    assertThat(calls)
        .isEqualTo("Well met, Hyrule!\n" + "Hello, Hyrule!\nWell met, Hyrule!\n".repeat(2));
    assertThat(sh("z3ed plugin remove mine")).isEqualTo("Removed mine 1.1.0.\n");
    assertThat(shell("z3ed example hello").exit()).isEqualTo(2);
    assertThat(sh("z3ed daemon status")).isEqualTo(daemon);
  }
}
