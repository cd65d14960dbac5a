package z3ed.workspace.commands;

import picocli.CommandLine.Command;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Outcome;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;

@Verb("history reapply")
@Command(description = "Make one step's changes again, on the ROM as it is now.")
public final class Reapply extends StepMerge {
  @Override
  Outcome run(Session session, History history) {
    return merge(session, history, "reapply", false);
  }
}
