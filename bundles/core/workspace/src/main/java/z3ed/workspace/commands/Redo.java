package z3ed.workspace.commands;

import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.UserError;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Outcome;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Stacks;
import z3ed.workspace.history.Step;

@Verb("history redo")
@Command(description = "Bring back the edit that was undone last.")
public final class Redo extends HistoryEdit {
  @Override
  Outcome run(Session session, History history) {
    List<Step> undone = Stacks.of(history.steps()).undone();
    if (undone.isEmpty() || !history.isCaughtUp()) {
      throw new UserError("there is nothing to redo")
          .hint("`z3ed history reapply STEP` brings back any earlier step");
    }
    Step step = undone.getLast();
    return delivery(session, Step.Kind.REDO, "redo", step, step.forwards())
        .replace(history.contentAfter(step))
        .withNote("This brings back %s.".formatted(step.title()));
  }
}
