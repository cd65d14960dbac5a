package z3ed.plugins;

import picocli.CommandLine.Command;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;

@Verb("plugin disable")
@OwnProcess
@Command(description = "Turn a plugin or built-in bundle off, and keep it.")
public final class Disable extends Switch {
  @Override
  public Changed run(Invocation caller) {
    return turn(caller, false);
  }
}
