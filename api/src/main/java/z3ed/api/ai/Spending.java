package z3ed.api.ai;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.store.Json;

/// What a piece of work took.
///
/// @param model empty for a provider that has none
/// @param replies how often the provider was asked
/// @param calls how many tools or commands it called
/// @param cost in the unit of the user's prices, if they have set any for the model
public record Spending(
    String provider,
    String model,
    int replies,
    int calls,
    long inputTokens,
    long outputTokens,
    @Nullable Double cost) {
  public static Spending none(String provider) {
    return new Spending(provider, "", 0, 0, 0, 0, null);
  }

  public Spending plus(Spending more) {
    Double sum =
        cost == null ? more.cost : Double.valueOf(cost + requireNonNullElse(more.cost, 0.0));
    return new Spending(
        more.provider,
        more.model.isEmpty() ? model : more.model,
        replies + more.replies,
        calls + more.calls,
        inputTokens + more.inputTokens,
        outputTokens + more.outputTokens,
        sum);
  }

  public ObjectNode json() {
    ObjectNode json =
        Json.object()
            .put("provider", provider)
            .put("model", model)
            .put("replies", replies)
            .put("calls", calls)
            .put("input_tokens", inputTokens)
            .put("output_tokens", outputTokens);
    return cost == null ? json : json.put("cost", cost);
  }

  public static Spending of(JsonNode json) {
    return new Spending(
        json.path("provider").asText(),
        json.path("model").asText(),
        json.path("replies").asInt(),
        json.path("calls").asInt(),
        json.path("input_tokens").asLong(),
        json.path("output_tokens").asLong(),
        json.has("cost") ? json.path("cost").asDouble() : null);
  }

  /// `ollama qwen3.5: 3 calls, 1200 tokens in, 80 out`.
  public String summary() {
    return "%s: %s, %d tokens in, %d out%s"
        .formatted(
            (provider + " " + model).strip(),
            Numbers.count(calls, "call"),
            inputTokens,
            outputTokens,
            cost == null ? "" : String.format(Locale.ROOT, ", cost %.4f", cost));
  }
}
