package z3ed.api.ai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import z3ed.api.store.Json;

/// Something that a model can call. Names match `[a-z][a-z0-9_]{0,63}`, and the schema is an
/// object's, using only `type`, `description`, `enum`, `properties`, `required` and `items`, so
/// that every provider takes it.
public record Tool(String name, String description, JsonNode schema) {
  /// `type` is JSON Schema's. An array is of strings.
  public record Parameter(
      String name, String type, boolean required, String description, List<String> choices) {
    public Parameter(String name, String type, boolean required, String description) {
      this(name, type, required, description, List.of());
    }
  }

  public static Tool of(String name, String description, List<Parameter> parameters) {
    ObjectNode schema = Json.object().put("type", "object");
    ObjectNode properties = schema.putObject("properties");
    for (Parameter parameter : parameters) {
      ObjectNode property =
          properties
              .putObject(parameter.name())
              .put("type", parameter.type())
              .put("description", parameter.description());
      parameter.choices().forEach(choice -> property.withArrayProperty("enum").add(choice));
      if (parameter.type().equals("array")) {
        property.putObject("items").put("type", "string");
      }
      if (parameter.required()) {
        schema.withArrayProperty("required").add(parameter.name());
      }
    }
    return new Tool(name, description, schema);
  }
}
