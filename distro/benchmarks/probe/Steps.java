package probe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.harness.HarnessTransport.Driver;
import z3ed.api.store.Json;

@Verb("probe steps")
@Command(description = "Print the milliseconds that each of 201 steps takes, there and back.")
public final class Steps implements Action<Lines> {
  private static final int ROUNDS = 201;
  private static final String TOOL = "Overworld/Toolset/button:";

  /// Each round differs from the one before, so that it has an effect.
  enum Kind {
    CLICK,
    WORKFLOW,
    PAINT
  }

  @Parameters Kind kind;

  @Option(names = "--port", required = true)
  int port;

  @Override
  public Lines run(Invocation caller) {
    var address = new InetSocketAddress("127.0.0.1", port);
    var lines = new StringJoiner("\n");
    try (var harness =
        caller.service(HarnessTransport.class).connect(address, Duration.ofMinutes(1))) {
      perform(harness, "Click", on("button:Overworld"));
      perform(harness, "Click", on(TOOL + "DrawTile"));
      for (int round = 0; round < ROUNDS; round++) {
        long start = System.nanoTime();
        step(harness, round);
        lines.add(Double.toString((System.nanoTime() - start) / 1e6));
      }
    }
    return new Lines(lines.toString());
  }

  private void step(Driver harness, int round) {
    switch (kind) {
      case CLICK -> perform(harness, "Click", on(TOOL + (round % 2 == 0 ? "Pan" : "DrawTile")));
      case WORKFLOW -> {
        String editor = round % 2 == 0 ? "Dungeon" : "Overworld";
        perform(harness, "Click", on("button:" + editor));
        perform(harness, "Wait", condition("window_visible:" + editor + " Editor"));
        perform(harness, "Assert", condition("visible:" + editor + " Editor"));
      }
      case PAINT ->
          perform(
              harness,
              "Click",
              on("canvas:Overworld").put("x", round % 30 * 16 + 8).put("y", round / 30 * 16 + 8));
    }
  }

  private static ObjectNode on(String target) {
    return Json.object().put("target", target);
  }

  private static ObjectNode condition(String text) {
    return Json.object().put("condition", text);
  }

  static void perform(Driver harness, String operation, JsonNode request) {
    JsonNode answer = harness.perform(operation, request);
    if (!answer.path("success").asBoolean(true) || !answer.path("error").asText().isEmpty()) {
      throw new UserError("%s failed: %s".formatted(operation, answer));
    }
  }
}
