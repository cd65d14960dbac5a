package z3ed.plugins;

import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;

@Verb("plugin list")
@Command(description = "List the built-in bundles, the installed plugins and the policy files.")
public final class ListPlugins implements Action<ListPlugins.Listing> {
  public record Listing(List<Plugin> plugins) implements Report {
    @Override
    public String text() {
      var table = new Table("Name", "Version", "State", "Source");
      plugins.forEach(
          p -> table.row(p.name(), p.version(), p.state(), p.builtIn() ? "built in" : p.source()));
      return table.toString();
    }
  }

  @Override
  public Listing run(Invocation caller) {
    return new Listing(new PolicyPlugins(caller).withTheOthers());
  }
}
