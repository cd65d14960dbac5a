package z3ed.agent.api;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// The options that choose a provider and a model, for any command that uses one.
public final class ProviderOptions {
  public static final Setting PROVIDER =
      Setting.of(
              "ai.provider", "The provider. mock is the offline planner.", null, "YAZE_AI_PROVIDER")
          .checkedBy((_, caller) -> chosen(caller));

  private static final String DEFAULT = "mock";
  private static final int SHORTEST_KEY = 8;

  @Option(
      names = "--ai-provider",
      paramLabel = "NAME",
      description =
          "See `agent providers`. Default: $YAZE_AI_PROVIDER, the setting ai.provider, else mock.")
  public @Nullable String provider;

  @Option(names = "--ai-model", paramLabel = "MODEL", description = "See `agent models`.")
  public @Nullable String model;

  @Option(names = "--ollama-host", paramLabel = "HOST", description = "Where Ollama listens.")
  public @Nullable String ollamaHost;

  @Option(
      names = "--openai-base-url",
      paramLabel = "URL",
      description = "A server that speaks OpenAI's protocol, with its /v1.")
  public @Nullable String openaiBaseUrl;

  @Option(
      names = "--gemini-api-key",
      paramLabel = "KEY",
      description = "Other users can see a command line, so prefer $GEMINI_API_KEY.")
  public @Nullable String geminiApiKey;

  /// The call, with these options over its other settings.
  public Invocation apply(Invocation caller) {
    var given = new HashMap<String, String>();
    BiConsumer<String, @Nullable String> set =
        (key, value) -> Optional.ofNullable(value).ifPresent(text -> given.put(key, text));
    set.accept(PROVIDER.key(), provider);
    set.accept("ollama.host", ollamaHost);
    set.accept("openai.base_url", openaiBaseUrl);
    set.accept("gemini.api_key", geminiApiKey);
    set.accept(name(caller.withSettings(given)).toLowerCase(Locale.ROOT) + ".model", model);
    return caller.withSettings(given);
  }

  /// A key that is pasted by mistake would otherwise reach the model, the proposal and the disk.
  public static String withoutKeys(Call call, String text) {
    return call.services(Setting.Source.class).stream()
        .flatMap(source -> source.settings().stream())
        .filter(Setting::secret)
        .flatMap(setting -> call.setting(setting).stream())
        .filter(key -> key.length() >= SHORTEST_KEY)
        .reduce(text, (rest, key) -> rest.replace(key, "[key]"));
  }

  /// That of the provider that the settings choose, whether or not a plugin supplies it.
  public static String name(Call call) {
    return call.setting(PROVIDER).orElse(DEFAULT);
  }

  /// The provider that the call's settings choose. A key alone never chooses one.
  public static AIService chosen(Call call) {
    String name = name(call);
    List<AIService> all = call.services(AIService.class);
    return all.stream()
        .filter(service -> service.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() ->
            new UserError("no plugin supplies the provider '%s'".formatted(name))
                .hint(
                    "those that are running: "
                        + all.stream().map(AIService::name).sorted().toList()));
  }

  /// If no provider has been chosen, a sentence for each hosted one whose key is set, with the
  /// command that chooses it.
  public static List<String> suggestions(Call call) {
    if (call.setting(PROVIDER).isPresent()) {
      return List.of();
    }
    return call.services(AIService.class).stream()
        .filter(service -> service.hasKey(call))
        .map(service ->
            "a key for %s is set but not used; to send your requests there: z3ed config set ai.provider %1$s"
                .formatted(service.name()))
        .toList();
  }
}
