package z3ed.harness.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.Json;

/// The arguments that name one of the tests that a harness keeps: it makes one of each step.
final class WhichTest {
  @Parameters(arity = "0..1", paramLabel = "ID", description = "The same as --test-id.")
  @Nullable String positional;

  @Option(
      names = "--test-id",
      paramLabel = "ID",
      description = "As `agent test list` shows it. The default is the latest.")
  @Nullable String option;

  String id(HarnessTransport.Driver harness) {
    if (positional != null && option != null) {
      throw UserError.usage("name the test once");
    }
    return Optional.ofNullable(option != null ? option : positional)
        .or(() ->
            harness
                .perform("ListTests", Json.object().put("page_size", 1))
                .findValuesAsText("test_id")
                .stream()
                .findFirst())
        .orElseThrow(() -> new UserError("this workbench has run no test yet"));
  }
}
