package z3ed.eval;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.Invocation;

/// A provider and model to measure.
///
/// @param caller has the settings that choose them
record Contender(String name, Invocation caller, AIService provider) {
  /// `choice` is `PROVIDER` or `PROVIDER:MODEL`. Only the first colon counts, as models' names hold
  /// them too. Throws [UserError] if the provider is not usable.
  static Contender of(Invocation typed, String choice) {
    List<String> parts = Stream.of(choice.split(":", 2)).map(String::strip).toList();
    if (parts.contains("")) {
      throw UserError.usage("'%s' is not PROVIDER:MODEL".formatted(choice));
    }
    var settings = new HashMap<>(Map.of(ProviderOptions.PROVIDER.key(), parts.getFirst()));
    if (parts.size() > 1) {
      settings.put(parts.getFirst().toLowerCase(Locale.ROOT) + ".model", parts.getLast());
    }
    Invocation caller = typed.withSettings(settings);
    AIService provider;
    try {
      provider = ProviderOptions.chosen(caller);
    } catch (UserError e) {
      throw e.hint("the provider comes first, as in --model ollama:qwen3:8b");
    }
    if (parts.size() > 1 && !provider.usesTools()) {
      throw UserError.usage("the provider %s has no models".formatted(provider.name()))
          .hint("name one that has: --model PROVIDER:MODEL");
    }
    AIService.Readiness readiness = provider.readiness(caller);
    if (!readiness.usable()) {
      throw new UserError("%s cannot be used: %s".formatted(provider.name(), readiness.detail()));
    }
    return new Contender(String.join(":", parts), caller, provider);
  }
}
