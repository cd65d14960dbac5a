package z3ed.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/// Gemini's `streamGenerateContent`. Each reply counts 100 tokens in and 10 out.
final class FakeGemini extends StrictFake {
  private final Set<JsonNode> signed = ConcurrentHashMap.newKeySet();

  @Override
  Map<String, String> env() {
    return Map.of(
        "YAZE_AI_PROVIDER", "gemini", "GOOGLE_GEMINI_BASE_URL", root(), "GEMINI_API_KEY", KEY);
  }

  /// A reply of these parts, one to an event. With no `reason` it is cut short.
  FakeGemini reply(String reason, String... parts) {
    var events = new ArrayList<String>();
    for (String part : parts) {
      if (parse(part).has("thoughtSignature")) {
        signed.add(parse(part));
      }
      events.add(
          "{\"candidates\":[{\"content\":{\"role\":\"model\",\"parts\":[%s]}}]}"
              .formatted(parse(part)));
    }
    if (!reason.isEmpty()) {
      events.add(
          """
          {"candidates":[{"finishReason":"%s","content":{"parts":[{"text":""}]}}],\
          "usageMetadata":{"promptTokenCount":100,"candidatesTokenCount":3,"thoughtsTokenCount":7}}\
          """
              .formatted(reason));
    }
    queue(Answer.events(events, End.WHOLE));
    return this;
  }

  FakeGemini exhausted(String quota, String delay) {
    queue(
        Answer.json(
            429,
            """
            [{"error":{"code":429,"status":"RESOURCE_EXHAUSTED","message":"Quota exceeded","details":[
              {"@type":"type.googleapis.com/google.rpc.QuotaFailure","violations":[{"quotaId":"%s"}]},
              {"@type":"type.googleapis.com/google.rpc.RetryInfo","retryDelay":"%s"}]}}]
            """
                .formatted(quota, delay)));
    return this;
  }

  @Override
  Answer invalid(String why) {
    return Answer.json(400, "{\"error\":{\"code\":400,\"message\":\"%s\"}}".formatted(why));
  }

  @Override
  Answer serve(Request request) {
    demand(KEY.equals(request.headers().getFirst("x-goog-api-key")), "API_KEY_INVALID");
    String target = request.uri().toString();
    if (target.startsWith("/v1beta/models?")) {
      return Answer.json(
          200,
          target.contains("pageToken=a%2Bb")
              ? """
              {"models":[{"name":"models/gemini-3.8-flash","supportedGenerationMethods":["generateContent"]}]}\
              """
              : """
              {"nextPageToken":"a+b","models":[{"name":"models/embedder","supportedGenerationMethods":["embedContent"]}]}\
              """);
    } else if (!target.equals("/v1beta/models/gemini-3.8-flash:streamGenerateContent?alt=sse")) {
      return Answer.json(404, "{\"error\":{\"code\":404,\"message\":\"model is not found\"}}");
    }
    JsonNode body = request.body();
    only(body, "systemInstruction tools generationConfig contents");
    only(body.path("generationConfig"), "maxOutputTokens");
    for (JsonNode tool : body.at("/tools/0/functionDeclarations")) {
      only(tool, "name description parametersJsonSchema");
      tool.at("/parametersJsonSchema/properties")
          .fieldNames()
          .forEachRemaining(
              name -> demand(name.matches("[A-Za-z_]\\w{0,63}"), "a bad parameter name"));
    }
    List<String> open = List.of();
    String role = "";
    for (JsonNode content : body.path("contents")) {
      only(content, "role parts");
      role = content.path("role").asText();
      demand(role.matches("user|model") && !content.path("parts").isEmpty(), "a bad content");
      demand(names(content, "functionResponse").equals(open), "responses do not match the calls");
      open = names(content, "functionCall");
      content.path("parts").forEach(this::check);
      content
          .path("parts")
          .valueStream()
          .filter(part -> part.has("functionCall"))
          .limit(1)
          .forEach(part -> demand(part.has("thoughtSignature"), "a call has no thought signature"));
    }
    demand(role.equals("user"), "the contents must end with the user's turn");
    return next(request);
  }

  private static List<String> names(JsonNode content, String kind) {
    return content
        .path("parts")
        .valueStream()
        .filter(part -> part.has(kind))
        .map(part -> part.path(kind).path("name") + " " + part.path(kind).path("id"))
        .toList();
  }

  private void check(JsonNode part) {
    only(part, "text thought thoughtSignature inlineData functionCall functionResponse");
    String signature = part.path("thoughtSignature").asText();
    demand(
        signature.matches("|skip_thought_signature_validator") || signed.contains(part),
        "a corrupted thought signature");
    demand(!part.toString().equals("{\"text\":\"\"}"), "an empty text part");
    if (part.has("inlineData")) {
      only(part.path("inlineData"), "mimeType data");
      picture(part.at("/inlineData/mimeType"), part.at("/inlineData/data"));
    } else if (part.has("functionResponse")) {
      only(part.path("functionResponse"), "id name response parts");
      only(part.at("/functionResponse/response"), "output error");
      part.at("/functionResponse/parts").forEach(this::check);
    }
  }
}
