package z3ed.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.Json;

@Verb("agent test call")
@Command(
    description = "Do one operation of a running workbench's harness, and print its answer.",
    footer = {"", "For example: z3ed agent test call Click '{\"target\": \"button:Overworld\"}'"})
public final class CallOperation implements Action<CallOperation.Answer> {
  @Parameters(
      index = "0",
      paramLabel = "OPERATION",
      description = "An RPC's name, such as Click or ReadBytes.")
  String operation;

  @Parameters(index = "1", arity = "0..1", paramLabel = "JSON", description = "Its request.")
  @Nullable String request;

  @Mixin Endpoint endpoint;

  record Answer(@JsonValue JsonNode answer) implements Report {
    @Override
    public String text() {
      return new String(Json.bytes(answer).toArray(), UTF_8).stripTrailing();
    }
  }

  @Override
  public Answer run(Invocation caller) {
    JsonNode asked = asked();
    try (var harness = endpoint.connect(caller)) {
      JsonNode answer = harness.perform(operation, asked);
      if (!answer.path("success").asBoolean(true)) {
        caller.markFailed();
      }
      return new Answer(answer);
    }
  }

  private JsonNode asked() {
    try {
      return Json.parse(requireNonNullElse(request, "{}"), "the request");
    } catch (UserError e) {
      throw UserError.usage(e.getMessage());
    }
  }
}
