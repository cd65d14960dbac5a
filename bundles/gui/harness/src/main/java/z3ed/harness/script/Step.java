package z3ed.harness.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import z3ed.api.Numbers;
import z3ed.api.store.Json;
import z3ed.harness.widgets.Condition;
import z3ed.harness.widgets.Target;

/// One thing to do or to check.
///
/// @param request as the action's operation takes it
/// @param place its file and line, or ""

public record Step(Action action, ObjectNode request, Expectation expected, String place) {
  /// The step that would perform an operation again, if it is one that steps can.
  public static Optional<Step> of(String operation, JsonNode request) {
    return Action.named(operation)
        .map(action -> {
          ObjectNode kept = Json.object();
          for (String key : action.keys()) {
            JsonNode value = request.path(key);
            if (!isDefault(key, value)) {
              kept.set(key, value);
            } else if (action.required().contains(key)) {
              kept.set(key, key.matches("text|keys") ? kept.textNode("") : kept.numberNode(0));
            }
          }
          return new Step(action, kept, Expectation.PASS, "");
        });
  }

  private static boolean isDefault(String key, JsonNode value) {
    return switch (value.getNodeType()) {
      case NUMBER -> value.asDouble() == 0 && !key.matches("x|y");
      case BOOLEAN -> !value.asBoolean();
      case STRING ->
          value.asText().isEmpty()
              || (key.matches("type|format") && value.asText().matches(".*(UNSPECIFIED|LEFT)"));
      default -> value.isEmpty();
    };
  }

  /// Throws [UserError] if it could only fail, whatever the workbench shows. Where any failure is
  /// expected, that would be a pass.
  void requireSense() {
    if (!expected.passes() && !expected.message().isEmpty()) {
      return;
    }
    String key = request.path("widget_key").asText();
    if (action == Action.WAIT || action == Action.ASSERT) {
      var _ = Condition.parse(request.path("condition").asText(), key, Condition.Kind.EXISTS);
    } else if (key.isBlank() && request.has("target")) {
      var _ = Target.parse(request.get("target").asText());
    }
  }

  Step expecting(Expectation other) {
    return new Step(action, request, other, place);
  }

  /// As a recording holds it, which is in yaze's words where yaze has them.
  public ObjectNode json() {
    ObjectNode json = Json.object().put("action", action.toString());
    for (Map.Entry<String, JsonNode> field : request.properties()) {
      JsonNode value = field.getValue();
      switch (field.getKey()) {
        case "type" -> json.put("click_type", StepReader.word(value.asText()));
        case "format" -> json.put("format", StepReader.word(value.asText()));
        default ->
            json.set(
                field.getKey(),
                value.isTextual() ? json.textNode(StepReader.escaped(value.asText())) : value);
      }
    }
    if (!expected.passes()) {
      json.putObject("expect").put("success", false);
    }
    return json;
  }

  /// For a person: `click canvas:Overworld x=64 y=64`.
  public String text() {
    var text = new StringJoiner(" ").add(action.toString());
    for (Map.Entry<String, JsonNode> field : request.properties()) {
      String key = field.getKey();
      JsonNode value = field.getValue();
      if (key.equals(action.keys().getFirst()) || key.equals("widget_key")) {
        text.add(value.asText());
      } else if (key.matches("type|format")) {
        text.add("(" + StepReader.word(value.asText()) + ")");
      } else {
        text.add(
            key.equals("via") ? "via " + Numbers.count(value.size(), "point") : key + "=" + value);
      }
    }
    return expected.passes() ? text.toString() : text + " (should fail)";
  }
}
