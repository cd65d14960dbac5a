package probe;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.Json;

@Verb("probe calls")
@Command(description = "Make a file's gRPC calls, and print the milliseconds that each takes.")
public final class Calls implements Action<Lines> {
  @Parameters(description = "JSON whose `calls` are pairs of an operation and its request.")
  String file;

  @Option(names = "--port", required = true)
  int port;

  @Override
  public Lines run(Invocation caller) {
    var address = new InetSocketAddress("127.0.0.1", port);
    var lines = new StringJoiner("\n");
    try (var harness =
        caller.service(HarnessTransport.class).connect(address, Duration.ofMinutes(1))) {
      Steps.perform(harness, "Ping", Json.object());
      for (JsonNode call : Json.read(caller.path(file)).path("calls")) {
        long start = System.nanoTime();
        Steps.perform(harness, call.path(0).asText(), call.path(1));
        lines.add(Double.toString((System.nanoTime() - start) / 1e6));
      }
    }
    return new Lines(lines.toString());
  }
}
