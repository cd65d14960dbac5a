package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.launcher.Kernel;
import z3ed.testkit.Fixture;

/// A user's folder with the packed fixture in it as `hack.sfc`, and a data folder of their own.
/// Commands run on the built distribution: in one Felix that all tests share, or through the
/// launcher.
abstract class Desk {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path LAUNCHER = ROOT.resolve("distro/target/z3ed/bin/z3ed");

  @TempDir Path home;
  Path folder;
  Path rom;
  Path data;
  final Map<String, String> env = new HashMap<>();

  private static final class Shared {
    static final Kernel KERNEL = start();

    private static Kernel start() {
      // No bundle may take its classes from the tests' class path, which has more than a user's.
      String classPath = System.getProperty("java.class.path");
      System.setProperty("java.class.path", "");
      try {
        var kernel = new Kernel(ROOT.resolve("distro/target/z3ed"));
        Runtime.getRuntime().addShutdownHook(new Thread(kernel::removeStorage));
        return kernel;
      } catch (IOException | BundleException e) {
        throw new AssertionError(e);
      } finally {
        System.setProperty("java.class.path", classPath);
      }
    }
  }

  record Result(int exit, String out, String err) {
    JsonNode json() {
      return Json.parse(out, "the output");
    }
  }

  @BeforeEach
  final void setUpDesk() throws IOException {
    home = home.toRealPath();
    folder = Files.createDirectory(home.resolve("work"));
    data = home.resolve("data");
    rom = write("hack.sfc", Fixture.ROM);
    env.putAll(
        Map.of(
            "HOME",
            home.toString(),
            "USERPROFILE",
            home.toString(),
            "YAZE_APP_DATA_DIR",
            data.toString(),
            "Z3ED_ROM",
            "hack.sfc",
            "Z3ED_DAEMON",
            "off"));
  }

  /// From here on, the launcher uses the daemon. Warming up would take the processor from the test.
  void useDaemon() {
    env.put("Z3ED_DAEMON", "lazy");
  }

  @org.junit.jupiter.api.AfterEach
  final void stopDaemon() {
    if (!"off".equals(env.get("Z3ED_DAEMON"))) {
      assertThat(shell("z3ed daemon stop").exit()).isZero();
    }
  }

  /// Runs a line of bash that must succeed, and returns what it printed.
  String sh(String line) {
    Result result = shell(line);
    assertThat(result.exit()).as("%s%n%s", line, result.out()).isZero();
    return result.out();
  }

  /// Skips the test on a machine that lacks `program`, except in CI, which must have it.
  void require(String program) {
    boolean present = shell("command -v " + program).exit() == 0;
    org.junit.jupiter.api.Assumptions.assumeTrue(
        present || System.getenv("CI") != null, program + " is not installed");
  }

  Path write(String name, Bytes content) {
    AtomicFile.create(folder.resolve(name), content);
    return folder.resolve(name);
  }

  Path write(String name, String text) {
    return write(name, Bytes.utf8(text));
  }

  static Bytes read(Path file) {
    return Bytes.read(file, Text.LIMIT);
  }

  /// The ROM's file as it is now.
  Bytes bytes() {
    return read(rom);
  }

  /// Changes the ROM as another tool would.
  void patch(int offset, Bytes bytes) {
    AtomicFile.write(rom, Fixture.patched(bytes(), offset, bytes));
  }

  Result run(List<String> words, String input) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    try {
      int exit =
          Shared.KERNEL.run(
              words, folder, env, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
      return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    } catch (BundleException e) {
      throw new AssertionError(e);
    }
  }

  Result run(String line) {
    return run(Words.split(line), "");
  }

  /// Runs a command that must succeed.
  Result ok(String line) {
    Result result = run(line + " --verbose");
    assertThat(result.exit()).as("%s%n%s%s", line, result.out(), result.err()).isZero();
    return result;
  }

  JsonNode json(String line) {
    return ok(line + " --format json").json();
  }

  /// Runs a command that must fail with one error, and leave the ROM alone.
  Result fails(String line, int exit, String... messages) {
    Bytes before = Files.exists(rom) ? bytes() : Bytes.EMPTY;
    Result result = run(line);
    assertThat(result.err()).as(line).contains(messages).doesNotContain("internal error", "\tat ");
    assertThat(result.err().lines().filter(text -> text.startsWith("error: "))).hasSize(1);
    assertThat(result.exit()).as(result.err()).isEqualTo(exit);
    assertThat(before.equals(Files.exists(rom) ? bytes() : Bytes.EMPTY))
        .as("the ROM is as it was")
        .isTrue();
    return result;
  }

  static String setTile(int map, int x, int y, int tile) {
    return "overworld set-tile --map %d --x %d --y %d --tile %d".formatted(map, x, y, tile);
  }

  int tile(int map, int x, int y) {
    return json("overworld get-tile --map %d --x %d --y %d".formatted(map, x, y))
        .get("tile")
        .asInt();
  }

  String propose(String edit) {
    return json(edit + " --sandbox").get("proposal_id").asText();
  }

  /// Each step's kind.
  List<String> history() {
    return json("history list").get("steps").findValuesAsText("kind");
  }

  /// The one history's file `name`.
  Path historyFile(String name) {
    try (Stream<Path> folders = Files.list(data.resolve("z3ed/history"))) {
      return folders.findFirst().orElseThrow().resolve(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// A process in this desk's surroundings, with the launcher on its path and no display.
  ProcessBuilder process(List<String> command) {
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name ->
            name.matches(
                "DISPLAY|(Z3ED|YAZE|OLLAMA|OPENAI|GEMINI|GOOGLE|CLAUDE|ANTHROPIC)_.*|JAVA_TOOL_OPTIONS|JDK_JAVA_OPTIONS"));
    builder.environment().putAll(env);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder
        .environment()
        .merge("PATH", LAUNCHER.getParent().toString(), (path, bin) -> bin + ":" + path);
    return builder;
  }

  /// Runs a line of bash to its end. Its two streams come as one.
  Result shell(String line) {
    try {
      Process process = process(List.of("bash", "-c", line)).redirectErrorStream(true).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Result(process.waitFor(), output, "");
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
