package z3ed.cli.config;

import java.util.List;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Setting;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.store.SettingsFile;

@Verb("config list")
@Command(
    description =
        "List the settings, those of plugins too, with their values and where each comes from.")
public final class ListSettings implements Action<ListSettings.Listing> {
  public record Listing(List<SettingValue> settings, String file) implements Report {
    @Override
    public String text() {
      var table = new Table("Key", "Value", "From", "Meaning");
      settings.forEach(setting ->
          table.row(setting.key(), setting.text(), setting.origin(), setting.description()));
      return table + "\nThe file is " + Text.oneLine(file);
    }
  }

  @Override
  public Listing run(Invocation caller) {
    KnownSettings catalog = KnownSettings.of(caller);
    var keys = new TreeSet<>(SettingsFile.read(caller.dataDir()).keySet());
    catalog.declared().forEach(setting -> keys.add(setting.key()));
    return new Listing(
        keys.stream()
            .map(key -> SettingValue.of(catalog.find(key).orElseGet(() -> stray(key)), caller))
            .toList(),
        SettingsFile.in(caller.dataDir()).toString());
  }

  /// It may be the key of a plugin that is gone.
  private static Setting stray(String key) {
    return Setting.secret(key, "Nothing that is running uses this.");
  }
}
