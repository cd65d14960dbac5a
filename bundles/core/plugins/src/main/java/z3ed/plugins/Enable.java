package z3ed.plugins;

import picocli.CommandLine.Command;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;

@Verb("plugin enable")
@OwnProcess
@Command(description = "Turn a plugin or built-in bundle on, or try again one that was set aside.")
public final class Enable extends Switch {
  @Override
  public Changed run(Invocation caller) {
    return turn(caller, true);
  }
}
