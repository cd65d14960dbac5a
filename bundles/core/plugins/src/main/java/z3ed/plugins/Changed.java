package z3ed.plugins;

import java.util.List;
import z3ed.api.Text;
import z3ed.api.command.Report;

/// What a command has done to a plugin. `plugins` is all of them afterwards.
public record Changed(Plugin plugin, String message, List<Plugin> plugins) implements Report {
  @Override
  public String text() {
    return (plugin.state() == Plugin.State.ACTIVE ? plugin.text() + "\n" : "")
        + Text.oneLine(message);
  }
}
