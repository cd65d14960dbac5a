package z3ed.plugins;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import z3ed.api.UserError;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.plugins.PluginList.Installed;

/// A plugin or built-in bundle, as results show it.
///
/// @param problem why it has been set aside
/// @param adds what it supplies; a list of plugins leaves that out
public record Plugin(
    String name,
    String version,
    State state,
    boolean builtIn,
    @Nullable String sha256,
    @Nullable String source,
    @Nullable String problem,
    @Nullable List<Contribution> adds)
    implements Report {
  public enum State {
    ACTIVE,
    DISABLED,
    FAILED,
    REMOVED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// The built-in bundles, then the installed plugins.
  static List<Plugin> all(Host host, PluginList list) {
    var all = new ArrayList<Plugin>();
    host.builtIns()
        .forEach((name, bundle) -> {
          State stopped = list.disabledBuiltIns().contains(name) ? State.DISABLED : State.FAILED;
          all.add(
              new Plugin(
                  name,
                  bundle.getVersion().toString(),
                  bundle.getState() == Bundle.ACTIVE ? State.ACTIVE : stopped,
                  true,
                  null,
                  null,
                  null,
                  null));
        });
    for (Installed plugin : list.installed()) {
      String problem =
          Optional.ofNullable(host.loaded().get(plugin.name()))
              .map(Host.Loaded::problem)
              .orElse(null);
      State state =
          !plugin.enabled() ? State.DISABLED : problem == null ? State.ACTIVE : State.FAILED;
      all.add(
          new Plugin(
              plugin.name(),
              plugin.version(),
              state,
              false,
              plugin.sha256(),
              plugin.source(),
              problem,
              null));
    }
    return all;
  }

  /// With what it adds. Throws [UserError] if there is none of that name.
  static Plugin named(String name, Host host, PluginList list) {
    Plugin p =
        all(host, list).stream()
            .filter(plugin ->
                plugin.name.equalsIgnoreCase(name)
                    || (plugin.builtIn && name.equalsIgnoreCase(Host.BUILT_IN + plugin.name)))
            .findFirst()
            .orElseThrow(() ->
                new UserError("there is no plugin '%s'".formatted(name))
                    .hint("`z3ed plugin list` shows them"));
    Optional<Bundle> bundle =
        p.builtIn
            ? Optional.ofNullable(host.builtIns().get(p.name))
            : Optional.ofNullable(host.loaded().get(p.name)).map(Host.Loaded::bundle);
    return new Plugin(
        p.name,
        p.version,
        p.state,
        p.builtIn,
        p.sha256,
        p.source,
        p.problem,
        bundle.map(host::contributions).orElse(List.of()));
  }

  @Override
  public String text() {
    var table =
        new Table()
            .row("Name", name)
            .row("Version", version)
            .row("State", state + (problem == null ? "" : ": " + problem));
    table.row("Source", builtIn ? "built in" : source);
    Stream.ofNullable(sha256).forEach(checksum -> table.row("SHA-256", checksum));
    Stream.ofNullable(adds).flatMap(List::stream).forEach(added -> table.row("Adds", added));
    return table.toString();
  }
}
