package z3ed.http;

import com.fasterxml.jackson.databind.JsonNode;
import z3ed.api.ai.Message;

/// Builds a model's turn from the events of one reply.
public interface Assembly {
  /// Returns the words for the user that `event` adds.
  String add(JsonNode event);

  /// Throws one of [Endings] unless the reply came to a normal end.
  Message.Assistant finish(String text);
}
