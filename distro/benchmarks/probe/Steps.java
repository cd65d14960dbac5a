package probe;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.harness.HarnessTransport.Driver;
import z3ed.api.store.Json;

@Verb("probe steps")
@Command(description = "Print the milliseconds that each of 201 steps takes, there and back.")
public final class Steps extends Timing {
  private static final int ROUNDS = 201;
  private static final String TOOL = "Overworld/Toolset/button:";

  /// Each round differs from the one before, so that it has an effect.
  enum Kind {
    CLICK,
    WORKFLOW,
    PAINT
  }

  @Parameters Kind kind;

  @Override
  void drive(Driver harness, Invocation caller) {
    perform(harness, "Click", on("button:Overworld"));
    perform(harness, "Click", on(TOOL + "DrawTile"));
    IntStream.range(0, ROUNDS).forEach(round -> time(() -> step(harness, round)));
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
}
