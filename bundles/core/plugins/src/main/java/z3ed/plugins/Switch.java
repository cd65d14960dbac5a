package z3ed.plugins;

import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;

/// Turns a plugin or built-in bundle on or off.
abstract class Switch implements Action<Changed> {
  @Parameters(paramLabel = "NAME", description = "A plugin or a built-in bundle.")
  String name;

  final Changed turn(Invocation caller, boolean on) {
    new PolicyPlugins(caller)
        .find(name)
        .ifPresent(file -> {
          throw new UserError("a policy file says itself whether it is on")
              .hint("write `enabled: %s` at the top of %s".formatted(on, file.path()));
        });
    Host host = caller.service(Host.class);
    Plugin plugin = Plugin.named(name, host, PluginList.read(caller.dataDir()));
    if (!on && plugin.builtIn() && Host.ESSENTIAL.contains(plugin.name())) {
      throw new UserError(
          "'%s' cannot be disabled: it is needed to enable anything again"
              .formatted(plugin.name()));
    }
    PluginList list =
        Trial.change(
            caller,
            on && !plugin.builtIn() ? plugin.name() : null,
            before ->
                plugin.builtIn()
                    ? before.withBuiltIn(plugin.name(), on)
                    : before
                        .find(plugin.name())
                        .map(installed -> before.with(installed.with(on, false)))
                        .orElse(before));
    return new Changed(
        Plugin.named(name, host, list),
        (on ? "Enabled " : "Disabled ") + plugin.name() + ".",
        Plugin.all(host, list));
  }
}
