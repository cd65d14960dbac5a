package z3ed.workspace.commands;

import picocli.CommandLine.Command;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Outcome;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;

@Verb("history revert")
@Command(description = "Take out one step's changes, and keep those made since.")
public final class Revert extends StepMerge {
  @Override
  Outcome run(Session session, History history) {
    return merge(session, history, "revert", true);
  }
}
