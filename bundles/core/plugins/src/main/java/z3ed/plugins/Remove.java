package z3ed.plugins;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;
import z3ed.api.workspace.PolicyFile;

@Verb("plugin remove")
@OwnProcess
@Command(
    description =
        "Remove a plugin. Bytes that its codec understood become raw, and stay as they are.")
public final class Remove implements Action<Changed> {
  @Parameters(paramLabel = "NAME", description = "The plugin.")
  String name;

  @Override
  public Changed run(Invocation caller) {
    var policies = new PolicyPlugins(caller);
    Optional<PolicyFile> file = policies.find(name);
    if (file.isPresent()) {
      return policies.remove(file.get());
    }
    Host host = caller.service(Host.class);
    Plugin plugin = Plugin.named(name, host, PluginList.read(caller.dataDir()));
    if (plugin.builtIn()) {
      throw new UserError("'%s' is built in, and cannot be removed".formatted(plugin.name()))
          .hint("`z3ed plugin disable %s` turns it off".formatted(plugin.name()));
    }
    PluginList list =
        Trial.change(
            caller, null, before -> before.find(plugin.name()).map(before::without).orElse(before));
    var gone =
        new Plugin(
            plugin.name(),
            plugin.version(),
            Plugin.State.REMOVED,
            false,
            plugin.sha256(),
            plugin.source(),
            null,
            null);
    return new Changed(
        gone, "Removed %s %s.".formatted(plugin.name(), plugin.version()), Plugin.all(host, list));
  }
}
