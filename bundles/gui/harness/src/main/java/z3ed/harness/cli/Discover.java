package z3ed.harness.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("agent test discover")
@Command(description = "List the widgets of a running workbench, by the ids that scripts use.")
public final class Discover implements Action<Discovery.Found> {
  @Mixin Discovery discovery;

  @Override
  public Discovery.Found run(Invocation caller) {
    return discovery.find(caller);
  }
}
