package z3ed.harness.cli;

import java.time.Duration;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.harness.script.Suite;

/// The option that says how long a test, or an answer, may take.
final class TimeLimit {
  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to wait: seconds, or such as 500ms or 2m. The default is 30.")
  String timeout = "30";

  Duration timeout() {
    return Suite.time(timeout)
        .filter(Duration::isPositive)
        .orElseThrow(() ->
            UserError.usage(
                "--timeout must be a time such as 30, 30s, 500ms or 2m, not '%s'"
                    .formatted(timeout)));
  }
}
