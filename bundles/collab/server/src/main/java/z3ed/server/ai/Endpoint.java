package z3ed.server.ai;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;

/// The operator's own agent, which takes a POST. Its URL may hold a key, so no message quotes it.
final class Endpoint implements Model {
  private static final int LARGEST_REPLY = 1 << 20;

  private final HttpRequest target;

  Endpoint(String url) {
    try {
      target =
          HttpRequest.newBuilder(URI.create(url))
              .version(HttpClient.Version.HTTP_1_1)
              .header("Content-Type", "application/json")
              .build();
    } catch (IllegalArgumentException _) {
      throw UserError.usage("the variable AI_AGENT_ENDPOINT is not an http:// or https:// URL");
    }
  }

  @Override
  public String name() {
    return "external";
  }

  @Override
  public String answer(String sessionCode, String username, String query) {
    JsonNode body =
        Json.object().put("query", query).put("username", username).put("session", sessionCode);
    HttpRequest request =
        HttpRequest.newBuilder(target, (_, _) -> true)
            .POST(HttpRequest.BodyPublishers.ofByteArray(Frames.encode(body)))
            .build();
    try (HttpClient client = HttpClient.newHttpClient()) {
      HttpResponse<String> reply =
          client.send(request, BodyHandlers.limiting(BodyHandlers.ofString(), LARGEST_REPLY));
      if (reply.statusCode() / 100 != 2 || reply.body().isBlank()) {
        throw new UserError("the endpoint gave no answer, with HTTP status " + reply.statusCode());
      }
      JsonNode json = Json.tree(reply.body(), "the endpoint's reply");
      JsonNode answer = json.hasNonNull("response") ? json.get("response") : json;
      return answer.isTextual() ? answer.asText() : answer.toString();
    } catch (IOException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "the endpoint cannot be reached, broke off, or sent over 1 MiB",
          e);
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }
}
