package z3ed.harness.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Text;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.harness.Harness;
import z3ed.harness.script.JunitXml;
import z3ed.harness.script.Runner;
import z3ed.harness.script.StepResult;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;

/// The options that say how a run is shown and kept.
final class Reporting {
  private static final Duration PACE = Duration.ofMillis(400);

  @Option(
      names = "--watch",
      description = "Go slowly enough to follow, and tell of each step as it ends.")
  boolean watch;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML.")
  @Nullable OutputFile junit;

  @Option(
      names = "--screenshots",
      paramLabel = "DIR",
      description =
          "Where a workbench of its own leaves the pictures of failures. The default is in the data folder.")
  @Nullable Path screenshots;

  Path pictures(Invocation caller) {
    return Objects.requireNonNullElse(screenshots, Harness.screenshots(caller));
  }

  /// Refuses a file that could not be written, before any test has run.
  void check() {
    if (junit != null) {
      junit.write(JunitXml.of(List.of()));
    }
  }

  /// `seen` is whether there may be a window to follow.
  SuiteResult run(
      Invocation caller, Suite suite, Function<Runner.Listener, Runner> runner, boolean seen) {
    return watch
        ? runner.apply(new Watching(caller, seen ? PACE : Duration.ZERO)).run(suite).asShown()
        : runner.apply(Runner.Listener.NONE).run(suite);
  }

  private record Watching(Invocation caller, Duration pace) implements Runner.Listener {
    @Override
    public void starting(Suite.Test test, int index) {
      if (index == 0) {
        show(Text.oneLine(test.id()));
      }
      Runner.pause(pace);
    }

    @Override
    public void ended(StepResult result) {
      show(result.text().indent(2).stripTrailing());
    }

    /// JSON and YAML must be all that is on standard output.
    private void show(String lines) {
      print(caller.wantsText() ? caller.streams().out() : caller.streams().err(), lines);
    }
  }

  /// Progress goes to standard error.
  static void tell(Invocation caller, String lines) {
    print(caller.streams().err(), lines);
  }

  private static void print(OutputStream to, String lines) {
    new PrintStream(to, true, StandardCharsets.UTF_8).print(Text.inert(lines) + "\n");
  }

  void conclude(Invocation caller, List<SuiteResult> results) {
    if (junit != null) {
      junit.write(JunitXml.of(results));
    }
    if (!results.stream().allMatch(SuiteResult::success)) {
      caller.markFailed();
    }
  }
}
