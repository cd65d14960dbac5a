package z3ed.api.command;

import java.util.List;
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
public record Setting(
    String key,
    String description,
    List<String> variables,
    @Nullable String fallback,
    boolean secret) {
  public static Setting of(
      String key, String description, @Nullable String fallback, String... variables) {
    return new Setting(key, description, List.of(variables), fallback, false);
  }

  public static Setting secret(String key, String description, String... variables) {
    return new Setting(key, description, List.of(variables), null, true);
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
