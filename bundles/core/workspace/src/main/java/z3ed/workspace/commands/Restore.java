package z3ed.workspace.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Outcome;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Stacks;
import z3ed.workspace.history.Step;

@Verb("history restore")
@Command(description = "Make the ROM exactly what it was after a step. This can be undone too.")
public final class Restore extends HistoryEdit {
  @Parameters(paramLabel = "STEP", description = "A step's number or a mark's name.")
  String step;

  @Override
  Outcome run(Session session, History history) {
    Step target = history.find(step);
    int last = history.steps().size() - 1;
    Step.Cause cause =
        session.bringBack(Step.Kind.EDIT, "restore " + target.title(), last, target.number());
    Bytes content = history.contentAfter(target);
    return Stacks.gained(history.steps(), last, target.number()).isEmpty()
        ? session.goBack(options, cause, content)
        : session.replace(options, cause, content);
  }
}
