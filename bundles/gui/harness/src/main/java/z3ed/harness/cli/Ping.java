package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.Json;

@Verb("agent test ping")
@Command(description = "Check that a running workbench's harness answers.")
public final class Ping implements Action<Ping.Pong> {
  @Mixin Endpoint endpoint;

  record Pong(String host, int port, String version, long roundTripMs) implements Report {
    @Override
    public String text() {
      return Text.oneLine(
          "The harness at %s:%d answered in %d ms. Its version is %s."
              .formatted(host, port, roundTripMs, version));
    }
  }

  @Override
  public Pong run(Invocation caller) {
    JsonNode request = Json.object().put("message", "z3ed");
    try (var harness = endpoint.connect(caller)) {
      // The first also makes the connection.
      String version = harness.perform("Ping", request).path("yaze_version").asText();
      long start = System.nanoTime();
      var _ = harness.perform("Ping", request);
      return new Pong(
          endpoint.address(caller).getHostString(),
          endpoint.address(caller).getPort(),
          version,
          Duration.ofNanos(System.nanoTime() - start).toMillis());
    }
  }
}
