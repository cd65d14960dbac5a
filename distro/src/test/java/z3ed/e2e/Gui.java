package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// A desk with the built workbench running on it, operated over gRPC. It runs off screen, or with
/// `-Dz3ed.display=:99` in a real window on that display.
@Tag("gui")
abstract class Gui extends Desk {
  static final String DISPLAY = System.getProperty("z3ed.display", "");

  private static final Pattern LISTENING = Pattern.compile("The harness listens on \\S+:(\\d+) ");
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  Process workbench;
  int port;

  @RegisterExtension
  final AfterTestExecutionCallback explainFailure =
      context ->
          context
              .getExecutionException()
              .filter(failure -> workbench != null && !errors().isEmpty())
              .ifPresent(
                  failure -> System.err.println("The workbench's standard error:\n" + errors()));

  void launch() {
    launch("");
  }

  /// Starts the workbench on the desk's ROM, in place of one that runs, and waits for its harness.
  void launch(String options) {
    quit();
    var command = new ArrayList<>(List.of(LAUNCHER.toString(), "gui", "--enable_test_harness"));
    if (!options.matches(".*--test[-_]harness[-_]port.*")) {
      command.addAll(List.of("--test_harness_port", "0"));
    }
    if (DISPLAY.isEmpty()) {
      command.add("--headless");
    }
    command.addAll(Words.split(options));
    try {
      workbench =
          process(command).redirectErrorStream(true).redirectOutput(errorFile().toFile()).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    awaitListening(1);
  }

  @Override
  ProcessBuilder process(List<String> command) {
    ProcessBuilder builder = super.process(command);
    if (!DISPLAY.isEmpty()) {
      builder.environment().put("DISPLAY", DISPLAY);
    }
    return builder;
  }

  /// Waits until the harness has begun to listen so many times, and takes its latest port.
  void awaitListening(int times) {
    await(
        "the harness listens",
        () -> {
          assertThat(workbench.isAlive()).as("the workbench runs%n%s", errors()).isTrue();
          return announcements().size() >= times;
        });
    port = Integer.parseInt(announcements().getLast().group(1));
  }

  private List<MatchResult> announcements() {
    return LISTENING.matcher(errors()).results().toList();
  }

  /// For what happens by itself, such as noticing a change on disk.
  static void await(String what, BooleanSupplier condition) {
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("waiting until " + what).isBefore(end);
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  private Path errorFile() {
    return home.resolve("workbench.log");
  }

  /// What the workbench has printed.
  String errors() {
    return new String(read(errorFile()).toArray(), UTF_8);
  }

  @AfterEach
  final void quit() {
    if (workbench != null) {
      workbench.destroy();
      workbench
          .onExit()
          .completeOnTimeout(workbench, 5, TimeUnit.SECONDS)
          .join()
          .destroyForcibly()
          .onExit()
          .join();
    }
  }

  /// The command's whole result, for a request that may be refused.
  Result attempt(String operation, String json) {
    return run(
        List.of(
            "agent",
            "test",
            "call",
            operation,
            json,
            "--grpc",
            "127.0.0.1:" + port,
            "--timeout",
            PATIENCE.toSeconds() + "s"),
        "");
  }

  /// The answer, whether or not it tells of success.
  JsonNode call(String operation, String json) {
    Result result = attempt(operation, json);
    assertThat(result.err()).as("%s %s", operation, json).isEmpty();
    return result.json();
  }

  JsonNode succeed(String operation, Object json) {
    JsonNode answer = call(operation, json.toString());
    assertThat(answer.path("success").asBoolean())
        .as("%s %s%n%s", operation, json, answer)
        .isTrue();
    return answer;
  }

  static ObjectNode on(String target) {
    return Json.object().put("target", target);
  }

  JsonNode click(String target) {
    return succeed("Click", on(target));
  }

  JsonNode click(String target, int x, int y) {
    return succeed("Click", on(target).put("x", x).put("y", y));
  }

  JsonNode choose(String target, String item) {
    return succeed("Click", on(target).put("item", item));
  }

  JsonNode drag(String target, int x1, int y1, int x2, int y2) {
    return succeed(
        "Drag", on(target).put("from_x", x1).put("from_y", y1).put("to_x", x2).put("to_y", y2));
  }

  /// Replaces what the field holds. A line feed presses Enter.
  JsonNode type(String target, String text) {
    return succeed("Type", on(target).put("text", text).put("clear_first", true));
  }

  JsonNode press(String keys) {
    return succeed("PressKey", Json.object().put("keys", keys));
  }

  /// Asserts that a condition holds now.
  JsonNode expect(String condition) {
    return succeed("Assert", Json.object().put("condition", condition));
  }

  void awaitText(String target, String text) {
    await(target + " shows " + text, () -> holds("text_contains:%s:%s".formatted(target, text)));
  }

  boolean holds(String condition) {
    return call("Assert", Json.object().put("condition", condition).toString())
        .path("success")
        .asBoolean();
  }

  /// Why a click failed, as it must.
  String refused(String target) {
    return refused("Click", on(target));
  }

  String refused(String operation, Object json) {
    JsonNode answer = call(operation, json.toString());
    assertThat(answer.path("success").asBoolean()).as(answer.toString()).isFalse();
    return answer.path("message").asText();
  }

  /// What a widget holds or shows.
  String text(String target) {
    String path = expect("exists:" + target).path("resolved_path").asText();
    ObjectNode request =
        Json.object()
            .put("path_prefix", path)
            .put("include_disabled", true)
            .put("include_invisible", true);
    return call("DiscoverWidgets", request.toString()).findParents("path").stream()
        .filter(widget -> widget.get("path").asText().equals(path))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no widget was discovered at '%s'".formatted(path)))
        .get("value")
        .asText();
  }

  void save() {
    click("button:Save");
  }

  /// Takes the whole window, and keeps a copy in `target/screenshots` to look at.
  Path screenshot(String name) {
    String file = name.replaceFirst("(\\.png)?$", ".png");
    Path taken =
        Path.of(
            succeed("Screenshot", Json.object().put("output_path", file))
                .get("file_path")
                .asText());
    AtomicFile.create(ROOT.resolve("distro/target/screenshots").resolve(file), read(taken));
    return taken;
  }
}
