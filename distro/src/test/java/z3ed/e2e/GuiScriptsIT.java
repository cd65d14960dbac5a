package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.testkit.Fixture;

/// `agent test`, and the Harness Monitor.
class GuiScriptsIT extends Gui {
  /// Copies the tile at (1, 1) of map 0 to (3, 4), and saves.
  private static final String DRAW =
      """
      workflow: draw
      parameters: {x: 56}
      steps:
        - click: Overworld/Toolset/button:DrawTile
        - {click: "canvas:Overworld", x: 24, y: 24, type: right}
        - {click: "canvas:Overworld", x: "{{x}}", y: 72}
        - click: button:Save
      """;

  private String there(String command) {
    return "agent %s --grpc 127.0.0.1:%d".formatted(command, port);
  }

  private Result failing(String line) {
    Result result = run(line);
    assertThat(result.exit()).as("%s%n%s%s", line, result.out(), result.err()).isOne();
    return result;
  }

  @Test
  void promptsScriptsAndRecordingsDriveARunningWorkbench() {
    launch();
    assertThat(ok(there("test ping")).out()).contains(":" + port + " answered");
    assertThat(json(there("discover --pattern '*/Toolset/button:Zoom*'")).findValuesAsText("path"))
        .containsExactly("Overworld/Toolset/button:ZoomIn", "Overworld/Toolset/button:ZoomOut");
    assertThat(
            json(there("test discover --window overworld")).get("windows").findValuesAsText("name"))
        .containsExactly("Overworld Editor");

    succeed("StartRecording", "{\"output_path\": \"tests/made.json\"}");
    assertThat(attempt("StartRecording", "{\"output_path\": \"b.json\"}").err())
        .contains("stop it first");
    assertThat(ok(there("test --prompt 'Open Dungeon editor and verify it loads'")).out())
        .contains(
            "✓ assert visible:Dungeon Editor",
            "✓ assert hidden:Dungeon/label:Problem",
            "Test passed");
    JsonNode failed =
        failing(there("test --prompt 'Click Nope, click Save' --junit j.xml --format json")).json();
    assertThat(failed.at("/tests/0/steps")).hasSize(1);
    assertThat(Path.of(failed.at("/tests/0/steps/0/screenshot").asText())).isNotEmptyFile();
    assertThat(folder.resolve("j.xml"))
        .content()
        .contains("<failure message=\"step 1: Click target 'Nope' not found");
    assertThat(succeed("StopRecording", "{}").get("step_count").asInt()).isEqualTo(5);

    assertThat(failing(there("test status")).out()).contains("failed", "'Nope' not found");
    assertThat(failing(there("test results")).out()).contains("Screenshot: ");
    JsonNode passed = json(there("test list")).at("/tests/2");
    assertThat(passed.get("name").asText()).isEqualTo("Assert: visible:Dungeon Editor");
    ok(there("test status --follow --test-id " + passed.get("test_id").asText()));
    fails(there("test status nope"), 1, "has no test nope");

    assertThat(
            succeed("ReplayTest", "{\"script_path\": \"tests/made.json\"}")
                .get("steps_executed")
                .asInt())
        .isEqualTo(5);
    write("../outside.jsonl", "{\"click\": \"button:Palette\"}");
    write("suite.yaml", "test_groups: [{name: a, tests: [../outside.jsonl]}]");
    for (String name : List.of("../outside.jsonl", "suite.yaml")) {
      assertThat(attempt("ReplayTest", "{\"script_path\": \"%s\"}".formatted(name)).err())
          .contains("outside the allowed folder");
    }
    assertThat(attempt("StartRecording", "{\"output_path\": \"../a.json\"}").err())
        .contains("outside the allowed folder");
    write("rom.json", Fixture.ROM);
    assertThat(attempt("StartRecording", "{\"output_path\": \"rom.json\"}").err())
        .contains("was not replaced");

    try (var model = new FakeModel()) {
      model
          .say("[{\"click\": \"button:Overworld\"}, {\"assert\": \"exists:canvas:Overworld\"}]")
          .say("[{\"press\": \"ctrl S\"}]");
      fails(
          there("test --prompt 'show me the world'"),
          2,
          "no model is configured",
          "Click Save button");
      assertThat(sh("z3ed " + there("test --prompt 'show me the world' " + model.options())))
          .contains("✓ assert exists:canvas:Overworld");
      fails(
          there("test --prompt 'keep my work' " + model.options()),
          1,
          "none was run",
          "it would press ctrl S");
      assertThat(ok("agent usage").out()).contains("200");
    }

    write("draw.yaml", DRAW);
    assertThat(tile(0, 5, 4)).isNotEqualTo(tile(0, 1, 1));
    write("spare.sfc", Fixture.ROM);
    fails(there("test replay draw.yaml --rom spare.sfc"), 2, "hack.sfc open, and not");
    assertThat(ok(there("test replay draw.yaml --set x=88 --rom hack.sfc")).out()).contains("x=88");
    assertThat(tile(0, 5, 4)).isEqualTo(tile(0, 1, 1));

    // As a patch does that replaces the code which finds the rooms' headers.
    patch(0xB5DC, Bytes.of(0x22, 0x00, 0x80, 0x20));
    click("button:Dungeon");
    succeed("Wait", "{\"condition\": \"visible:Dungeon/label:Problem\"}");
    assertThat(failing(there("test --prompt 'Open Dungeon and verify it loads'")).out())
        .contains("Dungeon Editor did not load");
  }

  @Test
  void theMonitorShowsStepsAndPlaysAScript() {
    launch();
    call("Click", on("button:Nope").toString());
    click("button:HarnessMonitor");
    assertThat(text("label:Result")).contains("'Nope' not found");
    expect("visible:button:Picture");

    write(
        "play.jsonl",
        sh("z3ed agent test --prompt 'Open Dungeon, click Nope, open Palette' --dry-run"));
    click("button:LoadScript");
    type("input:File name", "play.jsonl\n");
    click("Controls/button:Step");
    succeed("Wait", "{\"condition\": \"window_visible:Dungeon Editor\"}");
    click("Controls/button:Run");
    await("it pauses at the failure", () -> text("label:Result").contains("play.jsonl line 3"));
    assertThat(
            call("Assert", "{\"condition\": \"visible:Palette Editor\"}")
                .get("success")
                .asBoolean())
        .isFalse();
    screenshot("monitor");
    click("Controls/button:Run");
    await("it ends", () -> text("label:Script").startsWith("play: Test failed"));
    expect("visible:Palette Editor");

    // A script that waits for a person holds up neither a change of plugins nor the listener.
    click("Controls/button:Restart");
    ok("plugin disable harness-grpc");
    await("the listener stops", () -> errors().contains("cannot listen"));
    ok("plugin enable harness-grpc");
    awaitListening(2);
    click("Controls/button:Step");
    succeed("Wait", "{\"condition\": \"window_visible:Dungeon Editor\"}");
    assertThat(text("label:Listener")).contains(":" + port);
    attempt("Click", on("button:Reconnect").toString());
    await("it listens again", () -> attempt("Ping", "{}").exit() == 0);
  }

  @Test
  void aHeadlessReplayNeedsNoWorkbenchAndSparesTheRom() {
    Bytes before = bytes();
    write("draw.yaml", DRAW);
    write(
        "away.jsonl",
        """
        {"click": "menu:File→Save a Copy"}
        {"type": "input:File name", "text": "%s\\n", "clear_first": true}
        {"click": "button:Palette"}
        {"click": "Palette/button:Export"}
        {"type": "input:File name", "text": "%s\\n", "clear_first": true}
        {"type": "input:Filename", "text": "hack.sfc\\n", "clear_first": true}
        """
            .formatted(rom, folder.resolve("out.pal")));
    write("false.jsonl", "{\"assert\": \"visible:Nothing\"}");
    write(
        "suite.yaml",
        """
        test_groups:
          - {name: a, tests: [draw.yaml, false.jsonl, away.jsonl]}
          - {name: b, depends_on: [a], tests: [draw.yaml]}
        """);
    Result suite =
        shell(
            "z3ed agent test replay suite.yaml --headless --watch --junit j.xml --screenshots shots");
    assertThat(suite.exit()).as(suite.out()).isOne();
    assertThat(suite.out())
        .containsOnlyOnce("✓ click button:Save")
        .contains(
            "saved to a copy",
            "may not write " + rom,
            "may not write " + folder.resolve("out.pal"),
            "may not open another ROM",
            "1 of 4 tests passed, 1 skipped");
    assertThat(folder.resolve("j.xml"))
        .content()
        .contains("failures=\"2\" errors=\"0\" skipped=\"1\"");
    assertThat(folder.resolve("shots")).isDirectoryContaining("glob:**.png");
    assertThat(bytes()).isEqualTo(before);
    assertThat(data.resolve("z3ed/history")).doesNotExist();
    assertThat(folder.resolve("out.pal")).doesNotExist();

    write(
        "hack_manifest.json",
        "{\"protected_regions\": [{\"start\": \"0x008000\", \"end\": \"0x408000\"}]}");
    assertThat(shell("z3ed agent test replay draw.yaml --headless").out())
        .contains("no room for the overworld maps");

    fails("agent test replay draw.yaml --headless --junit hack.sfc", 2, "is a ROM");
    fails("agent test record --suite false.jsonl", 1, "is there already", "--force");
  }

  @Test
  void verifyingAProposalSatisfiesAPolicy() {
    write(
        ".yaze/policies/tests.yaml",
        """
        version: 1.0
        policies:
          - {name: tested, type: test_requirement, severity: critical, test_suite: bush}
        """);
    // It ends by making true what it asserts, which must not help the test after it.
    write(
        ".yaze/tests/parts/bush.yaml",
        """
        steps:
          - click: Overworld/Toolset/button:DrawTile
          - {click: "canvas:Overworld", x: "{{from}}", y: 72, type: right}
          - assert: text_contains:label:Position:tile 0x036
          - {click: "canvas:Overworld", x: 56, y: 72}
          - click: button:Save
          - screenshot: bush.png
        """);
    write(
        ".yaze/tests/bush.yaml",
        """
        test_groups:
          - name: a
            tests: [{path: parts/bush.yaml, from: 72}, {path: parts/bush.yaml, from: 56}]
        """);
    write(".yaze/tests/._bush.yaml", "not a script");
    ok(setTile(0, 4, 4, 0x36));
    Bytes before = bytes();
    String good = propose(setTile(0, 3, 4, 0x36));
    String bad = propose(setTile(0, 3, 4, 0x37));
    fails("agent accept " + good, 4, "no result of it");

    Result refused = shell("z3ed agent test verify --proposal-id " + bad);
    assertThat(refused.exit()).as(refused.out()).isOne();
    assertThat(Path.of(refused.out().replaceFirst("(?s).*Screenshot: (\\S+).*", "$1")))
        .isNotEmptyFile();
    assertThat(sh("z3ed agent test verify --proposal-id " + good))
        .contains("Recorded 2 of 2 for 'bush'");
    assertThat(data.resolve("z3ed/screenshots/bush.png")).isNotEmptyFile();
    assertThat(bytes()).isEqualTo(before);

    fails("agent accept " + bad, 4, "1 of 2 tests of 'bush' pass", "bush.yaml line 4");
    assertThat(json("agent accept " + good).get("changes")).hasSize(1);
    assertThat(tile(0, 3, 4)).isEqualTo(0x36);
  }
}
