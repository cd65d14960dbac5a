package z3ed.plugins;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Service;
import z3ed.api.Words;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;

/// Whether each bundle that should be running is.
@Service(Checkup.class)
public final class PluginCheckup implements Checkup {
  @Override
  public String subject() {
    return "Plugins";
  }

  @Override
  public int place() {
    return 40;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    List<Plugin> all = Plugin.all(caller.service(Host.class), PluginList.read(caller.dataDir()));
    var signs = new ArrayList<Sign>();
    for (Plugin plugin : all) {
      String name = Words.quote(plugin.name());
      if (plugin.state() == Plugin.State.FAILED) {
        signs.add(
            plugin.builtIn()
                ? Sign.fault(
                    "the built-in '%s' did not start".formatted(plugin.name()),
                    "unpack or build z3ed again")
                : Sign.fault(
                    "'%s' is set aside: %s".formatted(plugin.name(), plugin.problem()),
                    "`z3ed plugin install` a good copy, or `z3ed plugin remove %s`"
                        .formatted(name)));
      } else if (plugin.state() == Plugin.State.DISABLED && plugin.builtIn()) {
        signs.add(
            Sign.warning(
                "the built-in '%s' is turned off".formatted(plugin.name()),
                "`z3ed plugin enable %s`".formatted(name)));
      }
    }
    long installed = all.stream().filter(plugin -> !plugin.builtIn()).count();
    return signs.isEmpty()
        ? List.of(Sign.ok("%d built in, %d installed".formatted(all.size() - installed, installed)))
        : signs;
  }
}
