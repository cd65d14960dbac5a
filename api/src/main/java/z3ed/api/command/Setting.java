package z3ed.api.command;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Numbers;
import z3ed.api.UserError;

/// Something that a user can set: by an option, else a variable, else `z3ed config set`, else its
/// default. A project never sets one.
///
/// @param key such as `ollama.host`. A `*` in a declared key stands for any name
/// @param variables the first that is set and not empty counts
/// @param secret whether it is a key, which is never shown
/// @param check throws [UserError] if the caller's value cannot be used. It asks no server
public record Setting(
    String key,
    String description,
    List<String> variables,
    @Nullable String fallback,
    boolean secret,
    BiConsumer<Setting, Invocation> check) {
  public static Setting of(
      String key, String description, @Nullable String fallback, String... variables) {
    return new Setting(key, description, List.of(variables), fallback, false, (_, _) -> {});
  }

  public static Setting secret(String key, String description, String... variables) {
    return new Setting(key, description, List.of(variables), null, true, (_, _) -> {});
  }

  /// This setting, with a check for `config set` and `doctor`. That is best the very code that
  /// reads it, such as `Setting::number`.
  public Setting checkedBy(BiConsumer<Setting, Invocation> reader) {
    return new Setting(key, description, variables, fallback, secret, reader);
  }

  /// For a setting that has a default and is true or false.
  public boolean flag(Call call) {
    return switch (call.setting(this).orElseThrow().toLowerCase(Locale.ROOT)) {
      case "true", "on", "yes", "1" -> true;
      case "false", "off", "no", "0" -> false;
      default ->
          throw UserError.usage("the setting %s takes true or false, or on or off".formatted(key));
    };
  }

  /// For a setting that has a default and is a positive whole number.
  public int number(Call call) {
    try {
      return Numbers.within(
          "it", Numbers.parse(call.setting(this).orElseThrow()), 1, Integer.MAX_VALUE);
    } catch (UserError e) {
      throw e.in("the setting " + key);
    }
  }

  /// A service that tells `z3ed config` of a bundle's settings.
  @ConsumerType
  public interface Source {
    List<Setting> settings();
  }
}
