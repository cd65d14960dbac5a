package z3ed.grpc;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.store.Json;

/// Turns JSON into any message. Throws [UserError] for a value that its field cannot hold.
enum FromJson {
  /// A key that the message lacks is a mistake.
  REQUEST,
  /// A driver may know more than this schema does.
  ANSWER;

  DynamicMessage of(Descriptor type, JsonNode json) {
    if (!json.isObject()) {
      throw UserError.usage("%s must be an object, not %s".formatted(type.getName(), json));
    }
    DynamicMessage.Builder message = DynamicMessage.newBuilder(type);
    for (var property : json.properties()) {
      if (!property.getValue().isNull()) {
        field(type, property.getKey())
            .ifPresent(field -> fill(message, field, property.getValue()));
      }
    }
    return message.build();
  }

  private Optional<FieldDescriptor> field(Descriptor type, String key) {
    Optional<FieldDescriptor> found =
        type.getFields().stream()
            .filter(field -> field.getName().equals(key) || field.getJsonName().equals(key))
            .findFirst();
    if (found.isEmpty() && this == REQUEST) {
      String known = type.getFields().stream().map(FieldDescriptor::getName).collect(joining(", "));
      throw UserError.usage("%s has no field '%s'".formatted(type.getName(), key))
          .hint(known.isEmpty() ? "it has none" : "it has: " + known);
    }
    return found;
  }

  private void fill(DynamicMessage.Builder message, FieldDescriptor field, JsonNode value) {
    if (field.isMapField()) {
      require(value.isObject(), field, "an object", value);
      for (var pair : value.properties()) {
        ObjectNode entry = Json.object().put("key", pair.getKey());
        entry.set("value", pair.getValue());
        message.addRepeatedField(field, one(field, entry));
      }
    } else if (field.isRepeated()) {
      require(value.isArray(), field, "a list", value);
      value.forEach(element -> message.addRepeatedField(field, one(field, element)));
    } else {
      var group = field.getRealContainingOneof();
      if (group != null && message.hasOneof(group)) {
        throw UserError.usage(
            "give only one of %s and %s"
                .formatted(message.getOneofFieldDescriptor(group).getName(), field.getName()));
      }
      message.setField(field, one(field, value));
    }
  }

  private Object one(FieldDescriptor field, JsonNode value) {
    return switch (field.getType()) {
      case MESSAGE -> of(field.getMessageType(), value);
      case STRING -> require(value.isTextual(), field, "text", value).textValue();
      case BOOL -> require(value.isBoolean(), field, "true or false", value).booleanValue();
      case FLOAT -> require(value.isNumber(), field, "a number", value).floatValue();
      case DOUBLE -> require(value.isNumber(), field, "a number", value).doubleValue();
      case INT32 -> (int) whole(field, value, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case UINT32 -> (int) whole(field, value, 0, 0xFFFF_FFFFL);
      case INT64 -> whole(field, value, Long.MIN_VALUE, Long.MAX_VALUE);
      case UINT64 -> whole(field, value, 0, Long.MAX_VALUE);
      case BYTES -> bytes(field, value);
      case ENUM -> constant(field, value);
      default -> throw new IllegalStateException("no mapping for " + field.getType());
    };
  }

  /// JSON has no hexadecimal, so text such as `"0x2E"` counts too.
  private static long whole(FieldDescriptor field, JsonNode value, long min, long max) {
    try {
      String text = value.asText();
      long number =
          text.matches("(0[xX]|\\$)\\p{XDigit}+")
              ? Numbers.parse(text)
              : new BigDecimal(text).longValueExact();
      if (number >= min && number <= max) {
        return number;
      }
    } catch (NumberFormatException | ArithmeticException _) {
      // It is refused below.
    }
    throw wrong(field, "a whole number from %d to %d".formatted(min, max), value);
  }

  private static ByteString bytes(FieldDescriptor field, JsonNode value) {
    try {
      require(value.isTextual() || value.isBinary(), field, "Base64", value);
      return ByteString.copyFrom(value.binaryValue());
    } catch (IOException _) {
      throw wrong(field, "Base64", value);
    }
  }

  private static EnumValueDescriptor constant(FieldDescriptor field, JsonNode value) {
    List<EnumValueDescriptor> all = field.getEnumType().getValues();
    return all.stream()
        .filter(known ->
            value.isInt()
                ? known.getNumber() == value.intValue()
                : known.getName().equalsIgnoreCase(value.asText()))
        .findFirst()
        .orElseThrow(() ->
            wrong(
                field,
                "one of " + all.stream().map(EnumValueDescriptor::getName).collect(joining(", ")),
                value));
  }

  private static JsonNode require(
      boolean fits, FieldDescriptor field, String wanted, JsonNode value) {
    if (!fits) {
      throw wrong(field, wanted, value);
    }
    return value;
  }

  private static UserError wrong(FieldDescriptor field, String wanted, JsonNode value) {
    return UserError.usage("%s must be %s, not %s".formatted(field.getName(), wanted, value));
  }
}
