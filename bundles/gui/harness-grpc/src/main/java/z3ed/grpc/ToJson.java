package z3ed.grpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.util.Base64;
import java.util.List;

/// Turns any message into JSON. Unlike protobuf's own mapping, it keeps 64-bit numbers numbers.
enum ToJson {
  /// Only what the sender set.
  REQUEST,
  /// Zeros too, so that a reader sees `"success": false`.
  ANSWER;

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  ObjectNode of(Message message) {
    ObjectNode json = NODES.objectNode();
    for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
      boolean given =
          field.isRepeated() ? message.getRepeatedFieldCount(field) > 0 : message.hasField(field);
      if (given || (this == ANSWER && !field.hasPresence())) {
        json.set(field.getName(), whole(field, message.getField(field)));
      }
    }
    return json;
  }

  private JsonNode whole(FieldDescriptor field, Object value) {
    if (!(value instanceof List<?> elements)) {
      return one(field, value);
    } else if (!field.isMapField()) {
      return NODES.arrayNode().addAll(elements.stream().map(each -> one(field, each)).toList());
    }
    ObjectNode map = NODES.objectNode();
    for (Object element : elements) {
      ObjectNode entry = ANSWER.of((Message) element);
      map.set(entry.get("key").asText(), entry.get("value"));
    }
    return map;
  }

  private JsonNode one(FieldDescriptor field, Object value) {
    return switch (value) {
      case Message message -> of(message);
      case Integer n when n < 0 && field.getType() == FieldDescriptor.Type.UINT32 ->
          NODES.numberNode(Integer.toUnsignedLong(n));
      case Integer n -> NODES.numberNode(n);
      case Long n -> NODES.numberNode(n);
      case Float n -> NODES.numberNode(n);
      case Double n -> NODES.numberNode(n);
      case Boolean flag -> NODES.booleanNode(flag);
      case ByteString bytes ->
          NODES.textNode(Base64.getEncoder().encodeToString(bytes.toByteArray()));
      case EnumValueDescriptor constant -> NODES.textNode(firstName(constant));
      default -> NODES.textNode(value.toString());
    };
  }

  /// A number that the schema lacks stays a number.
  private static String firstName(EnumValueDescriptor constant) {
    return constant.getType().getValues().stream()
        .filter(known -> known.getNumber() == constant.getNumber())
        .map(EnumValueDescriptor::getName)
        .findFirst()
        .orElse(Integer.toString(constant.getNumber()));
  }
}
