package probe;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.StringJoiner;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.harness.HarnessTransport.Driver;

/// A command that drives a workbench, and prints the milliseconds of all that it times.
abstract class Timing implements Action<Lines> {
  @Option(names = "--port", required = true)
  int port;

  private final StringJoiner lines = new StringJoiner("\n");

  abstract void drive(Driver harness, Invocation caller);

  @Override
  public Lines run(Invocation caller) {
    var address = new InetSocketAddress("127.0.0.1", port);
    try (var harness =
        caller.service(HarnessTransport.class).connect(address, Duration.ofMinutes(1))) {
      drive(harness, caller);
    }
    return new Lines(lines.toString());
  }

  void time(Runnable work) {
    long start = System.nanoTime();
    work.run();
    lines.add(Double.toString((System.nanoTime() - start) / 1e6));
  }

  static void perform(Driver harness, String operation, JsonNode request) {
    JsonNode answer = harness.perform(operation, request);
    if (!answer.path("success").asBoolean(true) || !answer.path("error").asText().isEmpty()) {
      throw new UserError("%s failed: %s".formatted(operation, answer));
    }
  }
}
