package z3ed.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tool;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.store.Json;

/// Readies a conversation for any provider's format.
public final class Turns {
  private static final String LEFT_OUT =
      "\n[The picture was left out, because this model cannot see pictures. Use tools that answer in text.]";

  private Turns() {}

  /// The messages, where calls that another provider wrote have ids that all take.
  public static List<Message> of(Conversation conversation) {
    var messages = new ArrayList<Message>();
    List<ToolCall> renamed = List.of();
    for (Message message : conversation.messages()) {
      int place = messages.size();
      if (message instanceof Message.Assistant turn && turn.raw() == null) {
        renamed = renamed(turn.calls(), place);
        messages.add(
            new Message.Assistant(turn.text(), renamed, null, turn.model(), turn.tokens()));
      } else {
        messages.add(
            message instanceof Message.Results(List<ToolResult> results) && !renamed.isEmpty()
                ? answering(renamed, results)
                : message);
        renamed = List.of();
      }
    }
    return messages;
  }

  private static List<ToolCall> renamed(List<ToolCall> calls, int place) {
    return IntStream.range(0, calls.size())
        .mapToObj(i -> new ToolCall(id(place, i), calls.get(i).name(), calls.get(i).arguments()))
        .toList();
  }

  private static Message answering(List<ToolCall> calls, List<ToolResult> results) {
    var answers = new ArrayList<ToolResult>();
    for (ToolResult result : results) {
      answers.add(
          new ToolResult(
              calls.get(answers.size()), result.text(), result.failed(), result.images()));
    }
    return new Message.Results(answers);
  }

  /// An id for a call of the message at `place`. Mistral's models take just nine letters or digits.
  public static String id(int place, int call) {
    return String.format(Locale.ROOT, "c%05d%03d", place, call);
  }

  /// Servers refuse a history with broken arguments, so those become none. The call's result tells
  /// the model what was wrong.
  public static ObjectNode arguments(String text) {
    try {
      return Json.parse(text, "the arguments");
    } catch (UserError _) {
      return Json.object();
    }
  }

  public static boolean havePictures(List<Message> messages) {
    return messages.stream()
        .anyMatch(message ->
            switch (message) {
              case Message.User user -> !user.images().isEmpty();
              case Message.Assistant _ -> false;
              case Message.Results(List<ToolResult> results) ->
                  results.stream().anyMatch(result -> !result.images().isEmpty());
            });
  }

  public static boolean endsWithUsersPicture(List<Message> messages) {
    return messages.getLast() instanceof Message.User user && !user.images().isEmpty();
  }

  /// For a model without vision: words in the place of each picture. Throws [UserError] if the user
  /// has just shown one, since they would take the answer to be about it.
  public static List<Message> withoutPictures(List<Message> messages, String model) {
    if (endsWithUsersPicture(messages)) {
      throw new UserError("the model %s cannot see pictures".formatted(Text.oneLine(model)))
          .hint("choose one with vision, or leave the picture out");
    }
    return messages.stream().map(Turns::withoutPictures).toList();
  }

  private static Message withoutPictures(Message message) {
    return switch (message) {
      case Message.User user when !user.images().isEmpty() ->
          new Message.User(user.text() + LEFT_OUT, List.of(), user.context());
      case Message.Results(List<ToolResult> results) ->
          new Message.Results(
              results.stream()
                  .map(result ->
                      result.images().isEmpty()
                          ? result
                          : new ToolResult(
                              result.call(), result.text() + LEFT_OUT, result.failed(), List.of()))
                  .toList());
      default -> message;
    };
  }

  /// A tool as Gemini and Claude list it, and as the others wrap it.
  public static ObjectNode declaration(Tool tool, String schemaField) {
    return Json.object()
        .put("name", tool.name())
        .put("description", tool.description())
        .set(schemaField, tool.schema());
  }

  /// Starts a request in the shape that OpenAI and Ollama share.
  public static ObjectNode chatRequest(String model, Conversation conversation) {
    ObjectNode request = Json.object().put("model", model).put("stream", true);
    for (Tool tool : conversation.tools()) {
      request
          .withArrayProperty("tools")
          .addObject()
          .put("type", "function")
          .set("function", declaration(tool, "parameters"));
    }
    if (!conversation.system().isEmpty()) {
      request
          .withArrayProperty("messages")
          .addObject()
          .put("role", "system")
          .put("content", conversation.system());
    }
    return request;
  }

  /// A turn in that shape. `form` gives a call's arguments their type.
  public static JsonNode chatTurn(Message.Assistant turn, UnaryOperator<JsonNode> form) {
    if (turn.raw() != null) {
      return turn.raw();
    }
    ObjectNode message = Json.object().put("role", "assistant").put("content", turn.text());
    turn.calls()
        .forEach(call ->
            message
                .withArrayProperty("tool_calls")
                .addObject()
                .put("id", call.id())
                .put("type", "function")
                .putObject("function")
                .put("name", call.name())
                .set("arguments", form.apply(arguments(call.arguments()))));
    return message;
  }

  /// In that shape a tool's message holds only text, so its pictures follow as the user's.
  public static List<Message> withPicturesApart(List<Message> messages) {
    var all = new ArrayList<Message>();
    for (Message message : messages) {
      all.add(message);
      if (message instanceof Message.Results(List<ToolResult> results)) {
        List<Image> images = results.stream().flatMap(result -> result.images().stream()).toList();
        if (!images.isEmpty()) {
          all.add(new Message.User("The pictures of the tool results above, in order.", images));
        }
      }
    }
    return all;
  }
}
