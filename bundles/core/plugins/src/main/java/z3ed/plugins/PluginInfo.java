package z3ed.plugins;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("plugin info")
@Command(description = "Show a plugin's version, source, checksum and state, and what it adds.")
public final class PluginInfo implements Action<Plugin> {
  @Parameters(paramLabel = "NAME", description = "A plugin or a built-in bundle.")
  String name;

  @Override
  public Plugin run(Invocation caller) {
    var policies = new PolicyPlugins(caller);
    return policies
        .find(name)
        .map(file -> policies.describe(file, true))
        .orElseGet(() ->
            Plugin.named(name, caller.service(Host.class), PluginList.read(caller.dataDir())));
  }
}
