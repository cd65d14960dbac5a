package z3ed.cli.config;

import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.store.SettingsFile;

/// Puts each value in force to the check that `config set` makes, as a variable has met none.
@Service(Checkup.class)
public final class SettingsCheckup implements Checkup {
  @Override
  public String subject() {
    return "Settings";
  }

  @Override
  public int place() {
    return 30;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    KnownSettings known = KnownSettings.of(caller);
    var keys = new TreeSet<String>();
    try {
      keys.addAll(SettingsFile.read(caller.dataDir()).keySet());
    } catch (UserError e) {
      return List.of(Sign.fault(e, "mend it, or move it away to start with no settings"));
    }
    int stored = keys.size();
    known.declared().forEach(setting -> keys.add(setting.key()));
    List<Sign> faults =
        keys.stream()
            .flatMap(key -> known.find(key).stream())
            .filter(setting -> caller.setting(setting).isPresent())
            .flatMap(setting -> fault(setting, caller).stream())
            .toList();
    return faults.isEmpty()
        ? List.of(
            Sign.ok(
                stored == 0
                    ? "none is stored"
                    : "%d in %s".formatted(stored, SettingsFile.in(caller.dataDir()))))
        : faults;
  }

  private static Optional<Sign> fault(Setting setting, Invocation caller) {
    try {
      setting.check().accept(setting, caller);
      return Optional.empty();
    } catch (UserError e) {
      String variable = SettingValue.of(setting, caller).variable();
      return Optional.of(
          Sign.fault(
              e.getMessage(),
              variable != null
                  ? "change or unset $" + variable
                  : "`z3ed config set %1$s VALUE`, or `z3ed config unset %1$s`"
                      .formatted(setting.key())));
    }
  }
}
