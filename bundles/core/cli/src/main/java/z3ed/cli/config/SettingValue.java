package z3ed.cli.config;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Setting;
import z3ed.api.store.SettingsFile;

/// A setting as it stands for one caller.
///
/// @param value null if it has none, or it is a secret
/// @param variable the one that gives the value
/// @param variables all that could
public record SettingValue(
    String key,
    @Nullable String value,
    Source source,
    @Nullable String variable,
    boolean secret,
    List<String> variables,
    String description)
    implements Report {
  /// Where a value comes from.
  public enum Source {
    VARIABLE,
    FILE,
    DEFAULT,
    NONE
  }

  static SettingValue of(Setting setting, Invocation caller) {
    Optional<String> value = caller.setting(setting);
    Optional<String> variable =
        setting.variables().stream()
            .filter(name -> !caller.env().getOrDefault(name, "").isBlank())
            .findFirst();
    Source source;
    if (variable.isPresent()) {
      source = Source.VARIABLE;
    } else if (!SettingsFile.read(caller.dataDir()).getOrDefault(setting.key(), "").isBlank()) {
      source = Source.FILE;
    } else {
      source = value.isPresent() ? Source.DEFAULT : Source.NONE;
    }
    return new SettingValue(
        setting.key(),
        setting.secret() ? null : value.orElse(null),
        source,
        variable.orElse(null),
        setting.secret(),
        setting.variables(),
        setting.description());
  }

  String origin() {
    return switch (source) {
      case VARIABLE -> "$" + variable;
      case FILE -> "file";
      case DEFAULT -> "default";
      case NONE -> "";
    };
  }

  /// Only the value, for scripts.
  @Override
  public String text() {
    return source == Source.NONE ? "" : requireNonNullElse(value, "(hidden)");
  }
}
