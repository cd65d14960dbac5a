package probe;

import com.fasterxml.jackson.databind.JsonNode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.harness.HarnessTransport.Driver;
import z3ed.api.store.Json;

@Verb("probe calls")
@Command(description = "Make a file's gRPC calls, and print the milliseconds that each takes.")
public final class Calls extends Timing {
  @Parameters(description = "JSON whose `calls` are pairs of an operation and its request.")
  String file;

  @Override
  void drive(Driver harness, Invocation caller) {
    perform(harness, "Ping", Json.object());
    for (JsonNode call : Json.read(caller.path(file)).path("calls")) {
      time(() -> perform(harness, call.path(0).asText(), call.path(1)));
    }
  }
}
