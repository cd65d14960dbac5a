package z3ed.cli.config;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Spelling;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.store.SettingsFile;

/// The settings that the running bundles declare.
public record KnownSettings(List<Setting> declared) {
  /// Hiding a shorter one would spoil ordinary words, and so give it away.
  private static final int SHORTEST_SECRET = 6;

  public static KnownSettings of(Call call) {
    return new KnownSettings(
        call.services(Setting.Source.class).stream()
            .flatMap(source -> source.settings().stream())
            .toList());
  }

  /// What takes every secret out of a text: those in force, and those that another value hides.
  public UnaryOperator<String> hiding(Invocation caller) {
    var secrets = new ArrayList<String>();
    declared.stream()
        .filter(Setting::secret)
        .flatMap(setting -> setting.variables().stream())
        .forEach(name -> secrets.add(caller.env().getOrDefault(name, "")));
    try {
      SettingsFile.read(caller.dataDir())
          .forEach((key, value) -> {
            if (find(key).map(Setting::secret).orElse(true)) {
              secrets.add(value);
            }
          });
    } catch (UserError _) {
      // Then nobody else can read them either.
    }
    return text ->
        secrets.stream()
            .map(String::strip)
            .filter(secret -> secret.length() >= SHORTEST_SECRET)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .reduce(text, (rest, secret) -> rest.replace(secret, "(hidden)"));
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
