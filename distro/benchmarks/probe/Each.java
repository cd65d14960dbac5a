package probe;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("probe each")
@Command(description = "Run each line of a file as a command of its own, all in this process.")
public final class Each implements Action<Lines> {
  @Parameters String file;

  @Override
  public Lines run(Invocation caller) {
    Text.read(caller.path(file)).lines().map(Words::split).forEach(caller::run);
    return new Lines("Done.");
  }
}
