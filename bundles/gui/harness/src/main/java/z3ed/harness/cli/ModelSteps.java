package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import z3ed.agent.api.Agents;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;
import z3ed.harness.script.Step;
import z3ed.harness.script.StepReader;
import z3ed.workbench.api.Panel;

/// Has a model write the steps for a prompt. Its reply is data: all of it must be steps that a
/// script could hold, and none may name a file.
///
/// @param cards those of the panels that there are
record ModelSteps(List<Panel.Card> cards) {
  private static final int MOST_STEPS = 50;
  private static final String REPLY = "the model's reply";

  /// Nothing if no model is configured. `widgets` are the ids of those on screen, if known.
  Optional<List<Step>> ask(Invocation caller, String prompt, Supplier<List<String>> widgets) {
    if (!ProviderOptions.chosen(caller).usesTools()) {
      return Optional.empty();
    }
    String instructions =
        Text.resource(ModelSteps.class, "instructions.txt")
            .formatted(
                cards.stream()
                    .map(card ->
                        "button:%s opens the window %s".formatted(card.name(), card.title()))
                    .collect(Collectors.joining("\n")),
                String.join("\n", widgets.get()));
    return caller.service(Agents.class).answer(caller, instructions, prompt).map(ModelSteps::read);
  }

  static List<Step> read(String reply) {
    // Models like to put words or a fence around what was asked for.
    int start = reply.indexOf('[');
    int end = reply.lastIndexOf(']');
    JsonNode list =
        start < 0 || end < start
            ? Json.object()
            : Json.tree(reply.substring(start, end + 1), REPLY);
    if (list.isEmpty()) {
      throw new UserError(
          "the model gave no steps: " + reply.substring(0, Math.min(reply.length(), 300)));
    } else if (list.size() > MOST_STEPS) {
      throw new UserError(
          "the model gave %d steps, and the limit is %d".formatted(list.size(), MOST_STEPS));
    }
    var steps = new ArrayList<Step>();
    for (JsonNode json : list) {
      String place = "step %d of %s".formatted(steps.size() + 1, REPLY);
      steps.add(new StepReader(Map.of()).read(json, place));
      if (steps.getLast().request().has("output_path")) {
        throw new UserError(place + ": a model may not name a file");
      }
    }
    return steps;
  }

  /// Whether a step changes nothing but which panel is in front.
  boolean onlyLooks(Step step) {
    return switch (step.action()) {
      case WAIT, ASSERT, SCREENSHOT -> true;
      case CLICK ->
          cards.stream()
              .anyMatch(card ->
                  step.request().equals(Json.object().put("target", "button:" + card.name())));
      case DRAG, TYPE, PRESS, SCROLL -> false;
    };
  }
}
