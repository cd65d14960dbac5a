package z3ed.cli.config;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.command.Verb;
import z3ed.api.store.SettingsFile;

@Verb("config unset")
@Command(description = "Remove a stored setting, also one of a plugin that is gone.")
public final class UnsetSetting implements Action<SettingChange> {
  @Parameters(paramLabel = "KEY", description = "See `config list`.")
  String key = "";

  @Override
  public SettingChange run(Invocation caller) {
    KnownSettings catalog = KnownSettings.of(caller);
    Optional<Setting> setting =
        SettingsFile.read(caller.dataDir()).containsKey(key)
            ? catalog.find(key)
            : Optional.of(catalog.require(key));
    boolean changed = SettingsFile.put(caller.dataDir(), key, null);
    setting
        .map(known -> SettingValue.of(known, caller).variable())
        .ifPresent(variable -> caller.warn("$%s still sets it".formatted(variable)));
    return new SettingChange(key, false, changed);
  }
}
