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
        .contains("✓ assert visible:Dungeon Editor", "Test passed");
    JsonNode failed =
        failing(there("test --prompt 'Click Nope, click Save' --junit j.xml --format json")).json();
    assertThat(failed.at("/tests/0/steps")).hasSize(1);
    assertThat(Path.of(failed.at("/tests/0/steps/0/screenshot").asText())).isNotEmptyFile();
    assertThat(folder.resolve("j.xml"))
        .content()
        .contains("<failure message=\"step 1: Click target 'Nope' not found");
    assertThat(succeed("StopRecording", "{}").get("step_count").asInt()).isEqualTo(4);

    assertThat(failing(there("test status")).out()).contains("failed", "'Nope' not found");
    assertThat(failing(there("test results")).out()).contains("Screenshot: ");
    JsonNode passed = json(there("test list")).at("/tests/1");
    assertThat(passed.get("name").asText()).isEqualTo("Assert: visible:Dungeon Editor");
    ok(there("test status --follow --test-id " + passed.get("test_id").asText()));
    fails(there("test status nope"), 1, "has no test nope");

    assertThat(
            succeed("ReplayTest", "{\"script_path\": \"tests/made.json\"}")
                .get("steps_executed")
                .asInt())
        .isEqualTo(4);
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
    assertThat(ok(there("test replay draw.yaml --set x=88")).out()).contains("x=88");
    assertThat(tile(0, 5, 4)).isEqualTo(tile(0, 1, 1));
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
        """
            .formatted(rom));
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
            "may not open or write another ROM",
            "1 of 4 tests passed, 1 skipped");
    assertThat(folder.resolve("j.xml"))
        .content()
        .contains("failures=\"1\" errors=\"1\" skipped=\"1\"");
    assertThat(folder.resolve("shots")).isDirectoryContaining("glob:**.png");
    assertThat(bytes()).isEqualTo(before);
    assertThat(data.resolve("z3ed/history")).doesNotExist();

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
    write(
        ".yaze/tests/bush.yaml",
        """
        steps:
          - click: Overworld/Toolset/button:DrawTile
          - {click: "canvas:Overworld", x: 56, y: 72, type: right}
          - assert: text_contains:label:Position:tile 0x036
          - {click: "canvas:Overworld", x: 8, y: 8}
          - click: button:Save
        """);
    Bytes before = bytes();
    String good = propose(setTile(0, 3, 4, 0x36));
    String bad = propose(setTile(0, 3, 4, 0x37));
    fails("agent accept " + good, 4, "no result of it");

    Result refused = shell("z3ed agent test verify --proposal-id " + bad);
    assertThat(refused.exit()).as(refused.out()).isOne();
    assertThat(Path.of(refused.out().replaceFirst("(?s).*Screenshot: (\\S+).*", "$1")))
        .isNotEmptyFile();
    assertThat(sh("z3ed agent test verify --proposal-id " + good))
        .contains("Recorded 1 of 1 for 'bush'");
    assertThat(bytes()).isEqualTo(before);

    fails("agent accept " + bad, 4, "0 of 1 tests of 'bush' pass", "bush.yaml line 4");
    assertThat(json("agent accept " + good).get("changes")).hasSize(1);
    assertThat(tile(0, 3, 4)).isEqualTo(0x36);
  }
}
