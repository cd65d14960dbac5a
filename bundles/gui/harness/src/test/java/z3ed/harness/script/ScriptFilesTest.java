package z3ed.harness.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

class ScriptFilesTest {
  @TempDir Path folder;

  private Path write(String name, String text) {
    AtomicFile.create(folder.resolve(name), Bytes.utf8(text));
    return folder.resolve(name);
  }

  private static Suite read(Path file) {
    return ScriptFiles.unconfined(Map.of("given", "a$1\\b")).read(file);
  }

  private static List<Step> steps(Path file) {
    return read(file).tests().getFirst().script().steps();
  }

  private static List<String> requests(List<Step> steps) {
    return steps.stream()
        .map(step -> step.action().operation() + " " + step.request().toString().replace('"', '\''))
        .toList();
  }

  @Test
  void theThreeFormatsGiveTheSameSteps() {
    List<String> lines =
        List.of(
            "{'action':'click','target':'canvas:Map','x':0,'y':32,'click_type':'dbl','modifiers':['ctrl']}",
            "{'action':'Drag','target':'canvas:Map','from_x':0,'from_y':1,'to_x':2,'to_y':3,'via':[{'x':4,'y':5}]}",
            "{'action':'type','target':'input:Name','text':' 007 {{given}} {{{{b}}','clear_first':true}",
            "{'press':'ctrl Z','comment':'undo'}",
            "{'scroll':'canvas:Map','amount':-1.5}",
            "{'action':'wait','condition':'window_visible:Tile16 Editor','timeout_ms':250}");
    Path workflow =
        write(
            "c.yaml",
            """
            workflow: draw
            parameters: {row: 0x20, given: overridden}
            steps:
              - {type: double, click: "canvas:Map", x: 0, y: "{{row}}", modifiers: Ctrl}
              - drag: canvas:Map
                from_x: 0
                from_y: 1
                to_x: 2
                to_y: 3
                via: [{x: 4, y: 5}]
              - type: input:Name
                text: " 007 {{ given }} {{{{b}}"
                clear_first: yes
              - press: ctrl Z
              - {scroll: "canvas:Map", amount: -1.5}
              - wait: window_visible:Tile16 Editor
                timeout_ms: 250
            """);
    for (Path file :
        List.of(
            write(
                "a.jsonl",
                "\uFEFF# a comment\r\n\r\n" + String.join("\r\n", lines).replace('\'', '"')),
            write("b.json", ("{'steps':[" + String.join(",\n\t", lines) + "]}").replace('\'', '"')),
            workflow)) {
      assertThat(requests(steps(file)))
          .containsExactly(
              "Click {'target':'canvas:Map','x':0,'y':32,'type':'CLICK_TYPE_DOUBLE','modifiers':['ctrl']}",
              "Drag {'target':'canvas:Map','from_x':0,'from_y':1,'to_x':2,'to_y':3,'via':[{'x':4,'y':5}]}",
              "Type {'target':'input:Name','text':' 007 a$1\\\\b {{b}}','clear_first':true}",
              "PressKey {'keys':'ctrl Z'}",
              "Scroll {'target':'canvas:Map','amount':-1.5}",
              "Wait {'condition':'window_visible:Tile16 Editor','timeout_ms':250}");
    }
    assertThat(read(workflow).name()).isEqualTo("draw");
    for (String name : List.of("again.jsonl", "again.json")) {
      var recording = new Recording(folder.resolve(name), "", "");
      for (Step step : steps(workflow)) {
        recording.add(step, true);
        recording.save();
        assertThat(requests(steps(recording.file())))
            .isEqualTo(requests(steps(workflow)).subList(0, recording.size()));
      }
    }
  }

  @Test
  void whatYazeRecordsWronglyIsForgiven() {
    List<Step> steps =
        steps(
            write(
                "yaze.json",
                """
                {"schema_version": 1, "name": "Untitled Recording", "other": {"steps": [1]}, "steps": [
                  {"action": "WAIT", "condition": "window_visible:A", "clear_first": false, "target": "",
                   "expect": {"success": true, "status": "passed", "message": "Condition 'x' met after 17 ms"}},
                  {"action": "assert", "condition": "widget_key:A/button:B", "widget_key": "A/button:B",
                   "expect": {"success": true, "status": "passed", "message": "Queued assertion for 'x'", "metrics": {"a": 1}}},
                  {"action": "click", "target": "widget_key:A/button:C", "click_type": "left", "timeout_ms": 0,
                   "expect": {"success": true, "status": "failed", "assertion_failures": []}},
                  {"action": "screenshot", "target": "A", "region": "out/a.png"}
                ]}
                """));
    assertThat(requests(steps).subList(1, 4))
        .containsExactly(
            "Assert {'widget_key':'A/button:B'}",
            "Click {'widget_key':'A/button:C'}",
            "Screenshot {'output_path':'out/a.png','window_title':'A'}");
    assertThat(steps.get(0).expected().objection(true, false, "Condition 'x' met after 3 ms"))
        .isEmpty();
    assertThat(steps.get(0).expected().objection(true, false, "Condition 'y' met after 17 ms"))
        .isPresent();
    assertThat(steps.get(1).expected().objection(true, false, "it holds")).isEmpty();
    assertThat(steps.get(2).expected().objection(false, false, "not found")).isEmpty();
    assertThat(steps.get(2).expected().objection(true, false, "clicked")).isPresent();
    assertThat(steps.get(2).place()).endsWith("yaze.json line 6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a.jsonl | {'click':'a:b'}¶¶{'click':            | a.jsonl line 3 is not valid JSON
          a.jsonl | ¶{'action':'jump'}                    | line 2: there is no action "jump"
          a.jsonl | {'click':'a:b','z':1}                 | line 1: unknown key `z`
          a.jsonl | {'click':'a:b','text':'lost'}         | line 1: unknown key `text`
          a.jsonl | {'click':'a:b','wait':'c:d'}          | line 1: unknown key `wait`
          a.jsonl | {'click':'a:b','x':1}                 | `x` and `y` go together
          a.jsonl | {'click':'a:b','x':1.5,'y':1}         | `x` should be a whole number
          a.jsonl | {'click':'a:b','click_type':'rigth'}  | it is one of: left, right
          a.jsonl | {'click':'a:b','expect':{'sucess':0}} | unknown key `sucess`
          a.jsonl | {'click':'a:b','expect':{'status':'x'}} | `status` cannot be "x"
          a.jsonl | {'assert':'visibel:A','expect':{'success':false}} | line 1: Unknown condition
          a.jsonl | {'click':'Save','expect':{'success':false}}       | line 1: Invalid target
          a.jsonl | {'drag':'a:b','from_x':1}             | drag needs `from_y`
          a.jsonl | {'click':'{{unset}}'}                 | {{unset}} has no value
          a.jsonl | ¶# nothing                            | has no steps
          a.json  | {'steps':[¶{'click':'a:b'},¶7]}       | a.json line 3: a step should be
          a.json  | {'schema_version':2,'steps':[]}       | only 1 is known
          a.txt   | {'click':'a:b'}                       | should end in .jsonl
          a.yaml  | steps:¶- click: a:b¶- clik: a:b       | a.yaml line 3: a step needs one of
          a.yaml  | steps:¶- click:                       | line 2: click needs its `target`
          a.yaml  | steps:¶- &a {click: a, via: [*a]}     | should be a single value
          a.yaml  | test_groups:¶- name: a¶  tests: [gone.jsonl]  | a.yaml line 3: cannot read
          a.yaml  | test_groups:¶- name: a¶  tests: [a.yaml]      | a suite cannot hold another
          a.yaml  | test_groups:¶- name: a¶  depends_on: [b]      | line 3: there is no group 'b'
          a.yaml  | test_groups:¶- name: a¶  depends_on: [a]      | wait for each other: a
          a.yaml  | test_groups:¶- name: a                        | the suite has no tests
          a.yaml  | config: {retries: 1}¶test_groups:             | line 1: unknown key `retries`
          """)
  void aMistakeIsNamedWithItsLine(String name, String text, String message) {
    Path file = write(name, text.replace('\'', '"').replace('¶', '\n'));
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void aSuiteOrdersItsGroupsAndFillsInParameters() {
    write("in/type.jsonl", "{\"type\":\"input:{{field}}\",\"text\":\"{{text}}{{given}}\"}");
    Suite suite =
        read(
            write(
                "suite.yml",
                """
                name: boots
                version: 1.0
                config: {timeout_per_test: 2m, retry_on_failure: 2, parallel_execution: off}
                test_groups:
                  - name: later
                    depends_on:
                      - first
                    tests:
                      - script: in\\type.jsonl
                        id: mine
                        tags: [slow]
                        parameters: {field: B, given: lost}
                        text: "0x10"
                  - name: first
                    tests:
                      - {path: in/type.jsonl, field: A, text: ""}
                """));
    assertThat(suite.limit()).isEqualTo(Duration.ofMinutes(2));
    assertThat(suite.retries()).isEqualTo(2);
    assertThat(suite.tests()).extracting(Suite.Test::id).containsExactly("first:type", "mine");
    assertThat(suite.tagged(List.of("slow")).tests())
        .singleElement()
        .satisfies(test ->
            assertThat(requests(test.script().steps()))
                .containsExactly("Type {'target':'input:B','text':'0x10a$1\\\\b'}"));
  }

  @Test
  void aRecordingReplacesOnlyARecording() {
    for (Path file :
        List.of(
            write("rom.sfc", "rom"),
            write("labels.json", "{\"a\": 1}"),
            write("log.jsonl", "{\"a\": 1}"))) {
      assertThatThrownBy(() -> new Recording(file, "", "")).isInstanceOf(UserError.class);
    }
    var late = new Recording(folder.resolve("late.json"), "", "");
    Path taken = write("late.json", "mine");
    assertThatThrownBy(late::save).hasMessageContaining("was not replaced");
    assertThat(taken).hasContent("mine");
  }
}
