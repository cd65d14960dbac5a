package z3ed.gemini;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import z3ed.api.Service;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Reply;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;
import z3ed.http.Address;
import z3ed.http.HttpSettings;
import z3ed.http.KeyedProvider;
import z3ed.http.Refusal;

/// Google's Gemini, through `generateContent`, which keeps no conversation on the server.
@Service({AIService.class, Setting.Source.class})
public final class Gemini extends KeyedProvider {
  public Gemini() {
    super(
        Setting.of(
            "gemini.base_url",
            "Where Gemini's API is.",
            "https://generativelanguage.googleapis.com",
            "GOOGLE_GEMINI_BASE_URL"),
        Setting.secret("gemini.api_key", "The key for Gemini.", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
        Setting.of("gemini.model", "The model.", "gemini-3.8-flash", "GEMINI_MODEL"),
        "aistudio.google.com");
  }

  @Override
  public String name() {
    return "gemini";
  }

  @Override
  protected Address meant(Address given) {
    return given.without("/v1beta");
  }

  @Override
  public Map<String, String> headers(String key) {
    return key.isEmpty() ? Map.of() : Map.of("x-goog-api-key", key);
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    String model = bare(model(call));
    ObjectNode request = Contents.of(conversation);
    request.putObject("generationConfig").put("maxOutputTokens", HttpSettings.OUTPUT.number(call));
    return server(call)
        .reply(
            "/v1beta/models/%s:streamGenerateContent?alt=sse"
                .formatted(URLEncoder.encode(model, UTF_8)),
            request,
            () -> new Candidate(model),
            conversation.onText());
  }

  @Override
  public List<Model> models(Call call) {
    return server(call)
        .pages(
            "/v1beta/models?pageSize=1000",
            "pageToken",
            page -> page.path("nextPageToken").asText(""))
        .flatMap(page -> page.path("models").valueStream())
        .filter(model ->
            model
                .path("supportedGenerationMethods")
                .valueStream()
                .anyMatch(method -> method.asText().equals("generateContent")))
        .map(model ->
            new Model(bare(model.path("name").asText()), model.path("displayName").asText()))
        .toList();
  }

  private static String bare(String model) {
    return model.replaceFirst("^models/", "");
  }

  @Override
  public boolean isPassing(Refusal refusal) {
    return Set.of(408, 429, 500, 502, 503, 504).contains(refusal.status()) && !isForToday(refusal);
  }

  /// Such a refusal names a short delay all the same.
  private static boolean isForToday(Refusal refusal) {
    return refusal.error().findValuesAsText("quotaId").stream()
        .anyMatch(id -> id.contains("PerDay"));
  }

  @Override
  public Optional<Duration> delay(Refusal refusal) {
    return Refusal.seconds(refusal.error().findPath("retryDelay").asText().replaceFirst("s$", ""))
        .or(refusal::retryAfter);
  }

  @Override
  public Optional<String> advice(Refusal refusal) {
    if (refusal.mentions("API_KEY_INVALID")) {
      return Optional.of(keyAdvice());
    } else if (isForToday(refusal)) {
      return Optional.of("today's quota is used up: wait until tomorrow, or choose another model");
    }
    return super.advice(refusal);
  }
}
