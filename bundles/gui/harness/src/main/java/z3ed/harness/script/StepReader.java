package z3ed.harness.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.store.Json;

/// Checks a step as any of the formats writes it: `{"action": "click", "target": T}`, or for short
/// `{"click": T}`.
///
/// @param parameters what each `{{name}}` stands for
public record StepReader(Map<String, String> parameters) {
  private static final Pattern PARAMETER =
      Pattern.compile("\\{\\{(?:\\{\\{|\\s*+([\\w.-]++)\\s*+}})");
  private static final String ACTIONS =
      Stream.of(Action.values()).map(Action::toString).collect(Collectors.joining(", "));

  /// Throws [UserError], which names `place`.
  public Step read(JsonNode json, String place) {
    try {
      if (!json.isObject()) {
        throw new UserError("a step should be keys with values, such as click: button:Save");
      }
      return read((ObjectNode) withLowerCaseKeys(json), place);
    } catch (UserError e) {
      throw e.in(place, UserError.Kind.FAILED);
    }
  }

  /// A copy.
  private static JsonNode withLowerCaseKeys(JsonNode json) {
    if (!json.isObject()) {
      return json.isArray() ? list(json, StepReader::withLowerCaseKeys) : json;
    }
    ObjectNode copy = Json.object();
    json.forEachEntry((key, value) -> {
      if (copy.replace(key.toLowerCase(Locale.ROOT), withLowerCaseKeys(value)) != null) {
        throw new UserError("`%s` is given twice".formatted(key));
      }
    });
    return copy;
  }

  private Step read(ObjectNode fields, String place) {
    Action action = takeAction(fields);
    JsonNode expect = fields.remove("expect");
    fields.remove("comment");
    translate(action, fields);
    ObjectNode request = Json.object();
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      String key = field.getKey();
      if (action.keys().contains(key)) {
        request.set(key, value(key, field.getValue()));
      } else if (!isPadding(key, field.getValue())) {
        throw new UserError(
            "unknown key `%s`; %s takes: %s, expect, comment"
                .formatted(key, action, String.join(", ", action.keys())));
      }
    }
    requireWhole(action, request);
    var step =
        new Step(
            action,
            Step.of(action.operation(), request).orElseThrow().request(),
            expect == null ? Expectation.PASS : Expectation.read(expect),
            place);
    step.requireSense();
    return step;
  }

  private static Action takeAction(ObjectNode fields) {
    JsonNode named = fields.remove("action");
    if (named != null) {
      return Action.named(named.asText())
          .orElseThrow(() ->
              new UserError("there is no action %s; there are: %s".formatted(named, ACTIONS)));
    }
    // Beside another action, `type` is the kind of click.
    String key =
        fields
            .propertyStream()
            .map(Map.Entry::getKey)
            .filter(word -> Action.named(word).isPresent())
            .min(Comparator.comparing("type"::equals))
            .orElseThrow(() -> new UserError("a step needs one of the actions: " + ACTIONS));
    Action action = Action.named(key).orElseThrow();
    JsonNode subject = fields.remove(key);
    String meaning =
        action == Action.TYPE && fields.has("target") ? "text" : action.keys().getFirst();
    if (fields.replace(meaning, subject) != null) {
      throw new UserError("`%s` is given twice".formatted(meaning));
    }
    return action;
  }

  /// Turns yaze's words into the operation's.
  private void translate(Action action, ObjectNode fields) {
    if (action == Action.CLICK || action == Action.DRAG) {
      rename(fields, "click_type", "type");
    } else if (action == Action.SCREENSHOT) {
      rename(fields, "target", "window_title");
      if (fields.has("region")
          && text("region", fields.get("region")).matches("(?is).*\\.(png|jpe?g|bmp)")) {
        rename(fields, "region", "output_path");
      }
    }
    for (String key : List.of("target", "condition")) {
      String text = fields.path(key).asText();
      if (text.startsWith("widget_key:")) {
        fields.remove(key);
        if (fields.path("widget_key").asText().isEmpty()) {
          fields.put("widget_key", text.substring("widget_key:".length()));
        }
      }
    }
  }

  private static void rename(ObjectNode fields, String from, String to) {
    if (fields.has(from) && fields.replace(to, fields.remove(from)) != null) {
      throw new UserError("`%s` and `%s` say the same; keep one".formatted(from, to));
    }
  }

  /// yaze gives every step the same keys, whatever its action.
  private static boolean isPadding(String key, JsonNode value) {
    return key.matches(
            "target|widget_key|text|condition|region|format|clear_first|timeout_ms|click_type")
        && value.asText("?").matches("(?i)|false|0|left|\\?")
        && !value.isContainerNode();
  }

  private static void requireWhole(Action action, ObjectNode request) {
    for (String key : action.required()) {
      if (!request.has(key)) {
        throw new UserError("%s needs `%s`".formatted(action, key));
      }
    }
    String subject = action.keys().getFirst();
    if (action != Action.SCREENSHOT
        && (request.path(subject).asText() + request.path("widget_key").asText()).isBlank()) {
      throw new UserError("%s needs its `%s`".formatted(action, subject));
    } else if (request.has("x") != request.has("y")) {
      throw new UserError("`x` and `y` go together");
    }
  }

  private JsonNode value(String key, JsonNode value) {
    return switch (key) {
      case "x", "y", "from_x", "from_y", "to_x", "to_y" -> IntNode.valueOf(number(key, value));
      case "timeout_ms", "poll_interval_ms" ->
          IntNode.valueOf(
              Numbers.within("`" + key + "`", number(key, value), 0, Integer.MAX_VALUE));
      case "amount" -> DoubleNode.valueOf(amount(text(key, value)));
      case "clear_first" -> BooleanNode.valueOf(flag(key, value));
      case "type" ->
          TextNode.valueOf(
              "CLICK_TYPE_"
                  + choice(key, value, "left", "right", "double", "middle")
                      .toUpperCase(Locale.ROOT));
      case "format" ->
          TextNode.valueOf(
              "IMAGE_FORMAT_"
                  + choice(key, value, "unspecified", "png", "jpeg", "bmp")
                      .toUpperCase(Locale.ROOT));
      case "modifiers" ->
          list(value, item -> TextNode.valueOf(choice(key, item, "ctrl", "shift", "alt", "meta")));
      case "via" ->
          list(
              value,
              point ->
                  Json.object()
                      .put("x", number("x", point.path("x")))
                      .put("y", number("y", point.path("y"))));
      default -> TextNode.valueOf(text(key, value));
    };
  }

  private static ArrayNode list(JsonNode value, UnaryOperator<JsonNode> each) {
    Stream<JsonNode> items = value.isArray() ? value.valueStream() : Stream.of(value);
    return Json.object().arrayNode().addAll(items.map(each).toList());
  }

  private String text(String key, JsonNode value) {
    if (!value.isValueNode() || value.isNull()) {
      throw new UserError("`%s` should be a single value".formatted(key));
    }
    return PARAMETER
        .matcher(value.asText())
        .replaceAll(found ->
            found.group(1) == null ? "{{" : Matcher.quoteReplacement(parameter(found.group(1))));
  }

  private String parameter(String name) {
    String value = parameters.get(name);
    if (value == null) {
      throw new UserError("the parameter {{%s}} has no value".formatted(name))
          .hint(
              "give it one with --set %s=VALUE, or write {{{{ for two plain braces"
                  .formatted(name));
    }
    return value;
  }

  /// What reads back as exactly `text`.
  static String escaped(String text) {
    return text.replace("{{", "{{{{");
  }

  private int number(String key, JsonNode value) {
    String text = text(key, value).strip();
    if (!Numbers.isNumber(text)) {
      throw new UserError("`%s` should be a whole number, not '%s'".formatted(key, text));
    }
    return Numbers.parse(text);
  }

  private static double amount(String text) {
    if (!text.matches("-?\\d{1,9}(\\.\\d+)?(E-\\d+)?")) {
      throw new UserError(
          "`amount` should be a number such as -3 or 1.5, not '%s'".formatted(text));
    }
    return Double.parseDouble(text);
  }

  static boolean flag(String key, JsonNode value) {
    if (!value.asText().matches("(?i)true|false|yes|no|on|off|1|0")) {
      throw new UserError("`%s` should be true or false, not %s".formatted(key, value));
    }
    return value.asText().matches("(?i)true|yes|on|1");
  }

  /// One of `words`. An empty value is the first.
  private String choice(String key, JsonNode value, String... words) {
    String word =
        switch (word(text(key, value))) {
          case "", "unspecified" -> words[0];
          case "dbl", "double_click" -> "double";
          case "jpg" -> "jpeg";
          case String other -> other;
        };
    if (!List.of(words).contains(word)) {
      throw new UserError(
          "`%s` cannot be %s; it is one of: %s"
              .formatted(key, value, String.join(", ", words).replace("unspecified, ", "")));
    }
    return word;
  }

  /// An enum's value as scripts spell it: `CLICK_TYPE_RIGHT` is `right`.
  static String word(String value) {
    return value.toLowerCase(Locale.ROOT).replaceFirst("^(click_type|image_format)_", "");
  }
}
