package z3ed.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.command.Setting;
import z3ed.api.store.SettingsFile;

/// All that stays the same through one call, whatever commands it runs.
///
/// @param stores where commands keep things: the data folder, but for a scratch call
/// @param settings those that options have given
record Shell(
    Surroundings where,
    Path stores,
    Terminal terminal,
    Services services,
    Data data,
    Format format,
    Map<String, String> settings,
    CommandDispatcher dispatcher) {
  Shell with(Services other) {
    return new Shell(where, stores, terminal, other, data, format, settings, dispatcher);
  }

  Shell withWarnings(Consumer<String> listener) {
    Terminal other = terminal.withWarnings(listener);
    return new Shell(where, stores, other, services, data, format, settings, dispatcher);
  }

  Shell withStores(Path folder) {
    return new Shell(where, folder, terminal, services, data, format, settings, dispatcher);
  }

  Shell withSettings(Map<String, String> more) {
    var all = new HashMap<>(settings);
    all.putAll(more);
    return new Shell(where, stores, terminal, services, data, format, all, dispatcher);
  }

  /// An empty value counts as none.
  Optional<String> setting(Setting setting) {
    return given(settings.get(setting.key()))
        .or(() ->
            setting.variables().stream()
                .flatMap(name -> given(where.env().get(name)).stream())
                .findFirst())
        .or(() -> given(SettingsFile.read(where.dataDir()).get(setting.key())))
        .or(() -> given(setting.fallback()));
  }

  private static Optional<String> given(@Nullable String value) {
    return Optional.ofNullable(value).map(String::strip).filter(text -> !text.isEmpty());
  }

  String render(Object result) {
    return data.render(result, format);
  }
}
