package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.testkit.Fixture;

/// Policy files, as they gate proposals and edits.
class PolicyIT extends Desk {
  private static final String FILE = ".yaze/policies/rules.yaml";
  private static final String RED = "palette set-color --group armors --id 0 --index 0 --color red";
  private static final String NO_PALETTES = "rules: [forbidden_entries: [palette/armors/0]]";

  private static String policy(String type, String severity, String rest) {
    return "version: 1.0\npolicies:\n  - name: ours\n    type: %s\n    severity: %s\n%s"
        .formatted(type, severity, rest.indent(4));
  }

  private void rules(String text) {
    var _ = folder.resolve(FILE).toFile().delete();
    write(FILE, text);
  }

  private void rule(String type, String rest) {
    rules(policy(type, "critical", rest));
  }

  private JsonNode verdict(String id) {
    return json("agent diff " + id).get("verdict");
  }

  @Test
  void aCriticalRuleGatesEveryWayInAndAnOverrideIsLogged() {
    rule("change_constraint", NO_PALETTES);
    String id = propose(RED);
    assertThat(ok("agent diff").out())
        .contains("Policies block it", "palette/armors/0x00 may not change");
    for (String how :
        List.of(
            "", " --yes", " --dry-run", " --sandbox", " --output copy.sfc", " --entry palette")) {
      fails("agent accept " + id + how, 4, "policy 'ours'");
    }
    assertThat(folder.resolve("copy.sfc")).doesNotExist();
    fails("agent accept " + id + " --override", 2, "--reason");
    ok("agent accept " + id + " --override --reason 'only trying' --dry-run");
    ok("agent accept " + id + " --override --reason 'agreed with the team'");
    JsonNode log = json("policy audit").get("overrides");
    assertThat(log.findValuesAsText("reason")).containsExactly("agreed with the team");
    assertThat(log.get(0).get("result_sha256").asText()).isEqualTo(bytes().sha256());
    assertThat(log.get(0).get("user").asText()).isEqualTo(System.getProperty("user.name"));

    ok("history undo");
    for (String back : List.of("redo", "reapply 1", "restore 1", "revert 2")) {
      fails("history " + back, 4, "policy 'ours'");
    }
    ok(RED);
  }

  @Test
  void aCopyOverTheProjectsRomIsJudgedByWhatItChangesThere() {
    ok(RED + " --output red.sfc");
    ok("init quest --rom red.sfc");
    write(
        "quest/.yaze/policies/rules.yaml",
        """
        applies_to: all
        policies:
          - {name: ours, type: change_constraint, severity: critical, forbidden_entries: [palette]}
        """);
    fails(setTile(5, 1, 1, 7) + " --output quest/quest.sfc", 4, "may not change");
    fails("rom repair --output quest/quest.sfc", 4, "may not change");
    ok(setTile(5, 1, 1, 7) + " --rom red.sfc --output quest/quest.sfc");
    ok(setTile(5, 1, 1, 7) + " --rom red.sfc --output quest/scratch.sfc");
    ok(setTile(5, 1, 1, 7) + " --output quest/scratch.sfc");
  }

  @Test
  void aProjectsRulesHoldThroughALinkAndInItsSubfolders() throws IOException {
    rule("change_constraint", "applies_to: all\nforbidden_entries: [palette/armors/$0*]");
    Path outside = Files.copy(rom, home.resolve("outside.sfc"));
    Files.createSymbolicLink(home.resolve("link.sfc"), rom);
    env.put("Z3ED_ROM", outside.toString());
    folder = Files.createDirectory(folder.resolve("sub"));
    fails(RED, 4, "may not change");
    folder = home;
    fails(RED + " --rom link.sfc", 4, "may not change");
    fails(RED + " --output link.sfc", 4, "may not change");
    ok(RED);
    env.put("Z3ED_ROM", "link.sfc");
    fails(RED, 4, "may not change");
    assertThat(ok("policy list").out()).contains("change_constraint");
    assertThat(run("policy check --base outside.sfc").out()).contains("may not change");
  }

  @Test
  void aRestoreAnswersForEachProposalThatItBringsBack() {
    String first = propose(RED);
    String second = propose(RED.replace("index 0", "index 1"));
    ok("agent accept " + first);
    ok("agent accept " + second);
    ok("history undo");
    ok("history undo");
    rule("review_requirement", "then: require_diff_review");
    ok("agent approve " + second);
    fails("history restore 2", 4, "agent diff " + first);
    ok("agent diff " + first);
    ok("history restore 2");
  }

  @Test
  void directEditsAreJudgedOnRequestAndGoingBackNever() {
    ok(RED);
    ok(RED.replace("red", "blue"));
    rules("applies_to: all\n" + policy("change_constraint", "critical", NO_PALETTES));
    fails(RED, 4, "may not change");
    assertThat(ok(RED + " --sandbox").err()).contains("may not change");
    ok("history undo");
    rules("policies: [");
    fails(RED.replace("red", "green"), 4, "rules.yaml line 1");
    ok("history restore 0");
    assertThat(bytes()).isEqualTo(Fixture.ROM);
  }

  @Test
  void aWarningAsksOnATerminalAndInfoIsShown() {
    rules(policy("change_constraint", "warning", "applies_to: all\nmax_bytes: 0"));
    fails(RED, 4, "--yes");
    assertThat(run(Words.split(RED), "y\n").exit()).isEqualTo(4);
    ok(RED + " --yes");
    env.put("Z3ED_TERMINAL", "1");
    List<String> blue = Words.split(RED.replace("red", "blue"));
    assertThat(run(blue, "\n").exit()).isEqualTo(4);
    assertThat(run(blue, "y\n").exit()).isZero();
    rules(policy("change_constraint", "info", "applies_to: all\nmax_bytes: 0"));
    assertThat(ok(RED).out()).contains("Note from policy 'ours': it changes 2 bytes");
  }

  @Test
  void addressesAreSnesAddressesHoweverTheFileIsTyped() {
    String id = propose("rom write --offset 0x8123 --bytes 5A");
    for (String text :
        List.of(
            policy("forbidden_range", "critical", "start:\u00A00x018000\nend: 0x018123"),
            "\uFEFF# ours\r\n"
                + policy(
                        "forbidden_range",
                        "Critical",
                        "ranges:\n- {start: 98595, end: '98595'} # one")
                    .replace("\n", "\r\n"),
            policy(
                "change_constraint",
                "critical",
                "rules:\n- forbidden_ranges:\n  - start: $81:8123\n    end: $82:0000"),
            policy("change_constraint", "critical", "rules:\n- allowed_banks: [0, $02]"))) {
      rules(text);
      fails("agent accept " + id, 4, "the byte at $018123");
    }
    rule(
        "forbidden_range",
        "ranges: [{start: 0, end: 0x7F}, {start: 0x8123, end: 0x8123}, {start: 0xFFB0, end: 0xFFFF}]");
    assertThat(json("policy check").get("remarks"))
        .singleElement()
        .asString()
        .contains("$000000-$00007F", "match nothing");
    ok("agent accept " + id);
  }

  @Test
  void aMistakeIsNamedByLineAndNeverPasses() {
    String id = propose(RED);
    Map.of(
            "rules:\n- max_byte_changed: 5", "line 7: unknown key `max_byte_changed`",
            "max_bytes: lots", "line 6: 'lots' is not a number",
            "max_bytes: 5\nmax_bytes: 9", "line 7: `max_bytes` is given twice",
            "rules:\n- forbidden_ranges:\n  - {start: 1, end: 2, why: x}",
                "line 8: unknown key `why`",
            "forbidden_ranges: {start: 048000, end: 049000}", "line 6: '048000' may be hex",
            "allowed_banks: [00, 09, 010]", "line 6: '010' may be hex",
            "rules: []", "line 3: this sets no limit")
        .forEach((rest, message) -> {
          rules(policy("change_constraint", "info", rest));
          fails("agent accept --yes " + id, 4, "rules.yaml " + message);
          assertThat(run("policy check").exit()).isOne();
        });
    rule("max_health", "most: 3");
    fails("agent accept " + id, 4, "no running plugin supplies the type 'max_health'");
    rule("change_constraint", "forbidden_entries: [sprite, armors/0]");
    fails("agent accept " + id, 4, "'armors/0' names no entry");
    assertThat(ok("policy check").out()).contains("'armors/0' names no entry");
  }

  @Test
  void aReviewCountsOnlyIfItIsTheOneThatIsNamed() {
    rule(
        "review_requirement",
        "rules:\n- {if: bytes_changed > 1, then: require_diff_review}\n- {if: commands_executed >= 1, then: require_log_review}");
    String id = propose(RED);
    String other = propose(RED.replace("index 0", "index 1"));
    fails("agent accept " + id, 4, "z3ed agent diff " + id);
    assertThat(verdict(id).get("objections").findValuesAsText("message"))
        .singleElement()
        .asString()
        .contains("agent log");
    ok("agent log " + id);
    ok("agent accept " + id);
    fails("agent accept " + other, 4, "agent diff");
    ok("agent approve " + other);
    ok("agent accept " + other);
  }

  @Test
  void aTestResultCountsOnlyForTheRomThatWouldBeWritten() {
    rule("test_requirement", "rules: [{test_suite: boots, min_pass_rate: 0.95}]");
    String id = propose(RED);
    String record = "policy record --suite boots --total 20 --proposal-id " + id + " --passed ";
    ok("policy record --suite boots --passed 20 --total 20");
    fails("agent accept " + id, 4, "no result");
    ok(record + 18);
    fails("agent accept " + id, 4, "18 of 20");
    ok(record + 19);
    ok("agent accept --dry-run " + id);
    ok(RED.replace("index 0", "index 1"));
    fails("agent accept " + id, 4, "no result");
    ok(record + 19);
    ok("agent accept " + id);
  }

  @Test
  void theBuiltInSuitesCanFail() {
    rule("test_requirement", "applies_to: all");
    ok(setTile(5, 1, 1, 7));
    fails(
        "rom write --offset 0x0DD308 --bytes " + "00".repeat(30),
        4,
        "palette/armors/0x00: all its colours");
    fails("rom write --offset 0x0DD308 --bytes FFFF", 4, "bit 15");
    // The light world's sets of palettes now name one that does not exist.
    fails(
        "rom write --offset 0x075504 --bytes " + "70".repeat(64),
        4,
        "tests of 'overworld_rendering' pass");
    fails("policy record --suite palette_integrity --passed 1 --total 1", 2, "itself");
  }

  @Test
  void aScannersReportIsReadOnlyFromTheProject() throws IOException {
    String id = propose(RED);
    String accept = "agent accept --dry-run " + id;
    AtomicFile.write(home.resolve("outside.json"), Bytes.utf8("{\"results\": []}"));
    Files.createSymbolicLink(folder.resolve("link.json"), home.resolve("outside.json"));
    write("other.json", "{}");
    write(
        "slim.json",
        "{'results':[{'packages':[{'package':{},'groups':[{'ids':['OSV-2']}]}]}]}"
            .replace('\'', '"'));
    write("odd.json", "{'results':[{'packages':[{'vulns':['OSV-3']}]}]}".replace('\'', '"'));
    write("clean.json", "{\"results\": []}");
    write(
        "osv.json",
        "{'results':[{'packages':[{'package':{'name':'zip','version':'1'},'vulnerabilities':[{'id':'OSV-1'}]}]}]}"
            .replace('\'', '"'));
    Map.of(
            "../outside.json",
            "out of the project",
            "link.json",
            "out of the project",
            "none.json",
            "no report",
            "other.json",
            "not a report",
            "odd.json",
            "not a report",
            "slim.json",
            "OSV-2",
            "osv.json",
            "OSV-1 in zip 1")
        .forEach((report, message) -> {
          rule("security_check", "rules: [{check: no_known_cves, report: %s}]".formatted(report));
          fails(accept, 4, message);
        });
    rule(
        "security_check",
        "rules: [{check: no_known_cves, report: clean.json}, check: checksum_valid]");
    ok(accept);
  }

  @Test
  void policyFilesArePluginsAndNeedTheirBundle() {
    write("mine.yaml", policy("change_constraint", "critical", NO_PALETTES));
    write("bad.yaml", policy("change_constraint", "fatal", NO_PALETTES));
    String id = propose(RED);
    fails("plugin install bad.yaml", 1, "bad.yaml line 5");
    ok("plugin install mine.yaml");
    assertThat(ok("plugin list").out()).containsPattern("mine.yaml +1.0 +active");
    assertThat(ok("plugin info mine").out()).contains("policy 'ours'");
    fails("agent accept " + id, 4, "ours");
    ok("plugin disable policy");
    fails("agent accept " + id, 4, "'policy', which is not running");
    ok("plugin enable policy");
    ok("plugin remove mine");
    assertThat(folder.resolve(".yaze/policies/mine.yaml.old")).exists();
    ok("policy init");
    assertThat(ok("policy check").out()).isEqualTo("1 file, 5 policies in force, 0 mistakes.\n");
    ok("agent accept " + id);
  }

  @Test
  void aPluginsPolicyThatIsSetAsideLetsNothingPassUnasked() {
    Path jar =
        Jar.bundle("strict", "z3ed.api.command,z3ed.api.workspace")
            .header("Z3ed-Service: plugin.P;types=" + PolicyEvaluator.class.getName())
            .source(
                "plugin.P",
                "public class P implements PolicyEvaluator { public List<Objection> evaluate(Candidate c, Call call) { return List.of(); } }")
            .writeTo(folder.resolve("strict.jar"));
    ok("plugin install " + jar);
    AtomicFile.write(
        data.resolve("z3ed/plugins/" + read(jar).sha256() + ".jar"), Bytes.utf8("rot"));
    Result result = shell("z3ed " + setTile(0, 0, 0, 2));
    assertThat(result.out()).contains("strict", "enable, disable or remove it");
    assertThat(result.exit()).isEqualTo(4);
  }

  @Test
  void goingBackAnswersForAProposalThatItBringsBack() {
    ok("agent accept " + propose(RED));
    ok(setTile(5, 1, 1, 7));
    ok("history revert 1");
    rule("change_constraint", NO_PALETTES);
    for (String back : List.of("undo", "restore 2", "revert 3")) {
      fails("history " + back, 4, "policy 'ours'");
    }
    ok("history undo --override --reason 'wanted after all'");
    ok("history restore 0");
    fails("history undo", 4, "policy 'ours'");
    ok(setTile(5, 1, 1, 8));
    ok("history undo");
  }

  @Test
  void aProposalIsKnownAgainAfterARenameOverAnotherRomAndAfterAStaleSave() throws IOException {
    ok(setTile(5, 1, 1, 7));
    Path work = write("work.sfc", Fixture.ROM);
    ok("agent accept " + propose(RED + " --rom work.sfc"));
    ok("history revert 1 --rom work.sfc");
    Files.move(work, rom, StandardCopyOption.REPLACE_EXISTING);
    rule("change_constraint", NO_PALETTES);
    fails("history undo", 4, "policy 'ours'");
    ok("history undo --override --reason wanted");
    // The history takes the proposal to be there still.
    write("hack.sfc", Fixture.ROM);
    ok("history reapply 3 --override --reason wanted");
    ok("history undo");
    fails("history redo", 4, "policy 'ours'");
  }

  @Test
  void checkJudgesWhatHasChangedWithoutZ3ed() {
    write("before.sfc", bytes());
    patch(0x0DD308, Bytes.of(0x1F, 0));
    String check = "policy check --base before.sfc";
    rule("change_constraint", NO_PALETTES);
    assertThat(ok(check).out()).contains("Policies allow it", "--as-proposal");
    assertThat(run(check + " --as-proposal").exit()).isOne();
    rule("change_constraint", "applies_to: all\n" + NO_PALETTES);
    Result refused = run(check);
    assertThat(refused.exit()).isOne();
    assertThat(refused.out()).contains("Policies block it", "palette/armors/0x00 may not change");
  }
}
