package z3ed.policy;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.PolicyFile;

@Verb("policy init")
@Command(description = "Write a policy file with comments into the project, to start from.")
public final class InitPolicy implements Action<InitPolicy.Started> {
  public record Started(String file) implements Report {
    @Override
    public String text() {
      return "Wrote %s. It applies from now on.\nAfter editing it:  z3ed policy check"
          .formatted(Text.oneLine(file));
    }
  }

  @Override
  public Started run(Invocation caller) {
    caller.namedRom().ifPresent(_ -> caller.romFile());
    Path file = caller.project().fileToWrite(PolicyFile.FOLDER + "/agent.yaml");
    if (Files.exists(file)) {
      throw new UserError(file + " is there already, and was left as it is");
    }
    AtomicFile.write(file, Bytes.utf8(Text.resource(InitPolicy.class, "starter.yaml")));
    return new Started(file.toString());
  }
}
