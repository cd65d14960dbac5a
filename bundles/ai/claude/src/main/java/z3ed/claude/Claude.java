package z3ed.claude;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

/// Anthropic's Claude, through the Messages API.
@Service({AIService.class, Setting.Source.class})
public final class Claude extends KeyedProvider {
  private static final String VERSION = "2026-10-21";

  public Claude() {
    super(
        Setting.of(
            "claude.base_url",
            "Where Claude's API is.",
            "https://api.anthropic.com",
            "ANTHROPIC_BASE_URL"),
        Setting.secret(
            "claude.api_key", "The key for Claude.", "ANTHROPIC_API_KEY", "CLAUDE_API_KEY"),
        Setting.of("claude.model", "The model.", "claude-sonnet-5-6", "CLAUDE_MODEL"),
        "platform.claude.com");
  }

  @Override
  public String name() {
    return "claude";
  }

  @Override
  protected Address meant(Address given) {
    return given.without("/v1|/v1/messages");
  }

  @Override
  public Map<String, String> headers(String key) {
    var headers = new HashMap<>(super.headers(key));
    headers.put("anthropic-version", VERSION);
    return headers;
  }

  @Override
  public Reply reply(Conversation conversation, Call call) {
    String model = model(call);
    ObjectNode request =
        Messages.of(conversation)
            .put("model", model)
            .put("max_tokens", HttpSettings.OUTPUT.number(call))
            .put("stream", true);
    // Each request of a loop starts with the whole of the one before.
    request.putObject("cache_control").put("type", "ephemeral");
    return server(call)
        .reply("/v1/messages", request, () -> new Blocks(model), conversation.onText());
  }

  @Override
  public List<Model> models(Call call) {
    return server(call)
        .pages(
            "/v1/models?limit=1000",
            "after_id",
            page -> page.path("has_more").asBoolean() ? page.path("last_id").asText("") : "")
        .flatMap(page -> page.path("data").valueStream())
        .map(model -> new Model(model.path("id").asText(), model.path("lifecycle").asText("")))
        .filter(model -> !model.detail().equals("retired"))
        .toList();
  }

  @Override
  public boolean isPassing(Refusal refusal) {
    if (refusal.status() == 200) {
      return refusal.mentions("overloaded_error|api_error");
    }
    return refusal.isUsuallyPassing() && !isSpendingCap(refusal);
  }

  /// Only a rate limit says when to come back.
  private static boolean isSpendingCap(Refusal refusal) {
    return refusal.status() == 429
        && refusal.retryAfter().isEmpty()
        && !refusal.headers().containsKey("x-should-retry");
  }

  @Override
  public Optional<String> advice(Refusal refusal) {
    if (isSpendingCap(refusal) || refusal.mentions("credit balance|usage limit|spend limit")) {
      return Optional.of("check the account's credit and spending limits at platform.claude.com");
    } else if (refusal.status() == 400 && refusal.mentions("signature|thinking")) {
      return Optional.of("Claude cannot go on with this conversation: start a new one");
    }
    return super.advice(refusal);
  }
}
