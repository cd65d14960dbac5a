package z3ed.http;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;

/// A provider whose vendor runs a service that wants a key. Another address may need none.
public abstract class KeyedProvider implements AIService, Vendor, Setting.Source {
  private final Setting baseUrl;
  private final Setting apiKey;
  private final Setting model;
  private final String keyPage;

  /// `baseUrl` defaults to the vendor's service, and `keyPage` is where that gives out keys.
  protected KeyedProvider(Setting baseUrl, Setting apiKey, Setting model, String keyPage) {
    this.baseUrl =
        baseUrl.checkedBy(
            (setting, caller) -> Address.of(caller.setting(setting).orElseThrow(), setting));
    this.apiKey = apiKey;
    this.model = model;
    this.keyPage = keyPage;
  }

  /// The base URL that the user meant, who may have given more or less of it.
  protected abstract Address meant(Address given);

  protected final Address address(Call call) {
    return meant(Address.of(call.setting(baseUrl).orElseThrow(), baseUrl));
  }

  protected final boolean isVendors(Address address) {
    return address.host().equals(Address.of(requireNonNull(baseUrl.fallback()), baseUrl).host());
  }

  protected final Server server(Call call) {
    Address address = address(call);
    if (isVendors(address) && !hasKey(call)) {
      throw new UserError("no key is set for " + name()).hint(keyAdvice());
    }
    return new Server(call, this, address, call.setting(apiKey).orElse(""));
  }

  protected final String keyAdvice() {
    return "%s (keys come from %s)".formatted(Address.advice(apiKey), keyPage);
  }

  /// The model to ask.
  protected String model(Call call) {
    return call.setting(model)
        .orElseThrow(() ->
            new UserError("no model is chosen for " + name())
                .hint("name one with --ai-model, or " + Address.advice(model))
                .hint("to list them: z3ed agent models --ai-provider " + name()));
  }

  @Override
  public final boolean hasKey(Call call) {
    return call.setting(apiKey).isPresent();
  }

  @Override
  public final Readiness readiness(Call call) {
    boolean hosted = true;
    try {
      hosted = !address(call).isLocal();
      Server server = server(call);
      if (!hosted) {
        checkLocal(call);
      }
      return new Readiness(true, hosted, model(call) + " at " + server.address());
    } catch (UserError e) {
      call.checkCancelled();
      return unusable(e, hosted);
    }
  }

  /// Throws [UserError] if a server of the user's own cannot be used.
  protected void checkLocal(Call call) {}

  /// The readiness of a provider that fails with `error`.
  public static Readiness unusable(UserError error, boolean hosted) {
    return new Readiness(
        false,
        hosted,
        Stream.concat(Stream.of(error.getMessage()), error.hints().stream().limit(1))
            .collect(joining("; ")));
  }

  @Override
  public Optional<String> advice(Refusal refusal) {
    return switch (refusal.status()) {
      case 401 -> Optional.of("the key was not accepted: " + keyAdvice());
      case 402, 403 -> Optional.of("check the key's rights and its account at " + keyPage);
      default -> Optional.empty();
    };
  }

  @Override
  public String whenDown() {
    return "check the network, and that the server runs; for another address, "
        + Address.advice(baseUrl);
  }

  @Override
  public final List<Setting> settings() {
    return List.of(baseUrl, apiKey, model);
  }
}
