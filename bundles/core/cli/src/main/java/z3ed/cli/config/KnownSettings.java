package z3ed.cli.config;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Spelling;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;

/// The settings that the running bundles declare.
record KnownSettings(List<Setting> declared) {
  static KnownSettings of(Call call) {
    return new KnownSettings(
        call.services(Setting.Source.class).stream()
            .flatMap(source -> source.settings().stream())
            .toList());
  }

  /// The setting of that very key. If several bundles declare it, a secret one wins.
  Optional<Setting> find(String key) {
    return declared.stream()
        .filter(setting -> fits(setting.key(), key))
        .min(
            Comparator.comparing((Setting setting) -> !setting.secret())
                .thenComparing(setting -> !setting.key().equals(key)))
        .map(setting ->
            new Setting(
                key,
                setting.description(),
                setting.variables(),
                setting.fallback(),
                setting.secret(),
                setting.check()));
  }

  /// Throws a usage error, with a suggestion, if there is none.
  Setting require(String key) {
    if (key.contains("*")) {
      throw UserError.usage(
          "a * in a key stands for a name, such as a model's: put that in its place");
    }
    return find(key).orElseThrow(() -> unknown(key));
  }

  private static boolean fits(String declared, String key) {
    return key.matches(
        Stream.of(declared.split("\\*", -1)).map(Pattern::quote).collect(joining("\\S+")));
  }

  /// What is like no key is not repeated, as it may be a secret in the wrong place.
  private UserError unknown(String key) {
    String middle = key.replaceFirst("^[^.]*\\.(.+)\\.[^.]*$|.*", "$1");
    List<String> keys =
        declared.stream()
            .map(setting -> setting.key().replace("*", middle.isEmpty() ? "NAME" : middle))
            .toList();
    return declared.stream()
        .filter(setting -> setting.variables().contains(key))
        .map(Setting::key)
        .findFirst()
        .or(() -> Spelling.nearest(key, keys))
        .or(() -> keys.stream().filter(known -> known.endsWith("." + key)).findFirst())
        .map(near ->
            UserError.usage("there is no setting '%s'".formatted(key))
                .hint("did you mean %s?".formatted(near)))
        .orElseGet(() -> UserError.usage("there is no setting of that name"))
        .hint("`z3ed config list` lists them");
  }
}
