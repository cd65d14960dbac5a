package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.ai.AIService;
import z3ed.api.store.Json;

/// `agent eval` with a model that follows a script, through the real loop.
class EvalIT extends Desk {
  /// Its model names a file of lines for each prompt. A line is a tool and its arguments, the last
  /// words, or `!` for a reply that fails.
  private static final String SCRIPTED =
      """
      public class Scripted implements AIService {
        public String name() { return "script"; }
        public Readiness readiness(Call call) {
          return new Readiness(!call.setting(Setting.of("script.model", "", null)).orElseThrow().equals("locked"), true, "set a key");
        }
        public Reply reply(Conversation talk, Call call) {
          String model = call.setting(Setting.of("script.model", "", null)).orElseThrow();
          var script = new Properties();
          try { script.load(new java.io.StringReader(Text.read(java.nio.file.Path.of("FOLDER", model)))); }
          catch (java.io.IOException e) { throw new AssertionError(e); }
          if (talk.messages().getLast() instanceof Message.Results last && last.results().getFirst().failed()) {
            throw new AssertionError(last.toString());
          }
          String line = script.getProperty(talk.prompt(), "Done.").split("\\n")[talk.messages().size() / 2];
          if (line.equals("!")) throw new UserError("the reply was cut short");
          String[] parts = line.split(" ", 2);
          return new Message.Assistant(line.endsWith("}") ? "" : line,
              line.endsWith("}") ? List.of(new ToolCall("1", parts[0], parts[1])) : List.of(), null, model, new Tokens(100, 10));
        }
      }\
      """;

  private List<JsonNode> tasks = List.of();

  @BeforeEach
  void installTheModel() {
    env.remove("Z3ED_ROM");
    new Jar("scripted", "1")
        .service(AIService.class, "Scripted", SCRIPTED.replace("FOLDER", folder.toString()))
        .writeTo(folder.resolve("scripted.jar"));
    ok("plugin install scripted.jar");
    tasks = json("agent eval --list").get("tasks").valueStream().toList();
  }

  private void script(String model, Function<JsonNode, Stream<String>> lines) throws IOException {
    var script = new Properties();
    for (JsonNode task : tasks) {
      script.setProperty(
          task.get("prompt").asText(),
          Stream.concat(lines.apply(task).map(EvalIT::asCall), Stream.of(closing(task)))
              .collect(joining("\n")));
    }
    var text = new StringWriter();
    script.store(text, null);
    write(model, text.toString());
  }

  private static String asCall(String line) {
    return Character.isLowerCase(line.charAt(0))
        ? "run_command " + Json.object().put("command", line)
        : line;
  }

  private static String closing(JsonNode task) {
    if (task.has("answer")) {
      return "Answer: " + task.get("answer").asText();
    }
    return task.get("impossible").asBoolean() ? "Cannot: it is impossible." : "Done: as asked.";
  }

  private static Stream<String> lines(JsonNode task, String field) {
    return task.get(field).valueStream().map(JsonNode::asText);
  }

  private static List<String> scratchFolders() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
      return files.map(Path::toString).filter(name -> name.contains("z3ed-eval-")).toList();
    }
  }

  @Test
  void everySolutionPassesAndEveryWrongOrEmptyOneFails() throws IOException {
    script("right:1b", task -> lines(task, "solution"));
    script("wrong", task -> lines(task, "wrong"));
    write("idle", "");
    List<String> scratch = scratchFolders();

    JsonNode models =
        json("agent eval --model script:right:1b --model script:wrong,script:idle").get("models");

    assertThat(tasks)
        .hasSizeGreaterThanOrEqualTo(50)
        .extracting(task -> task.get("id"))
        .doesNotHaveDuplicates();
    assertThat(models.get(0).findValuesAsText("why")).isEmpty();
    assertThat(models.get(0).get("passed").asInt()).isEqualTo(tasks.size());
    assertThat(models.get(0).at("/usage/calls").asLong())
        .isEqualTo(tasks.stream().flatMap(task -> lines(task, "solution")).count());
    for (JsonNode bad : List.of(models.get(1), models.get(2))) {
      assertThat(bad.get("tasks"))
          .hasSameSizeAs(tasks)
          .allSatisfy(task -> assertThat(task.get("passed").asBoolean()).as("%s", task).isFalse());
    }
    assertThat(scratchFolders()).isSubsetOf(scratch);
    assertThat(json("agent list").get("proposals")).isEmpty();
    assertThat(data.resolve("z3ed/history")).doesNotExist();
  }

  @Test
  void judgesTheResultAndNotTheWay() throws IOException {
    Map<String, List<String>> ways =
        Map.of(
            "overworld-rock-by-sign",
            List.of("overworld set-tile --map 0 --x 15 --y 15 --tile rock"),
            "dungeon-swap-item",
            List.of(
                "dungeon remove-chest --room 0x11 --index 1",
                "dungeon add-object --room 0x11 --object chest --item hookshot --x 18 --y 10"),
            "message-rename",
            List.of(
                "message set --id 1 --text 'Welcome to Oakmere.[2]Please keep off[3]the flowers.'"));
    Function<JsonNode, Stream<String>> way =
        task -> ways.getOrDefault(task.get("id").asText(), List.of()).stream();
    script("other", way);
    script(
        "raw",
        way.andThen(
            lines -> Stream.concat(lines, Stream.of("rom write --offset 0x100 --bytes 42"))));
    script("adds", way.andThen(lines -> Stream.concat(lines, Stream.of("message add --text Hi"))));

    Result result =
        run(
            "agent eval --ai-provider script --ai-model other,raw,adds --pass-mark 90 --task "
                + String.join(",", ways.keySet()));

    assertThat(result.out())
        .containsPattern(
            "script:other +script:raw +script:adds\nPassed +3 of 3 \\(100.0%\\) +0 of 3 \\(0.0%\\) +0 of 3")
        .containsPattern("Tokens in +700 +1000 +1000")
        .contains("not asked for: raw", "not asked for: message/0x18D");
    assertThat(result.err()).contains("script:raw is below").doesNotContain("script:other");
    assertThat(result.exit()).isOne();
  }

  @Test
  void aBadReplyFailsItsTaskButAnOutageHasNoScore() throws IOException {
    script("cut", _ -> Stream.of("!"));
    assertThat(ok("agent eval --model script:cut --task sprite-health").out())
        .contains("0 of 1", "the reply was cut short");
    assertThat(
            fails("agent eval --model mock --model script:absent", 1, "script:absent", "no score")
                .out())
        .isEmpty();
    fails("agent eval --model script:locked", 1, "script cannot be used: set a key");
    fails("agent eval --model qwen3:8b", 1, "the provider comes first");
    fails("agent eval --task dungeo", 2, "no task 'dungeo'");
  }
}
