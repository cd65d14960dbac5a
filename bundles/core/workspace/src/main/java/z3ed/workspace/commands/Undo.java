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

@Verb("history undo")
@Command(description = "Take back the latest edit that is still in effect.")
public final class Undo extends HistoryEdit {
  @Override
  Outcome run(Session session, History history) {
    List<Step> done = Stacks.of(history.steps()).done();
    if (done.isEmpty()) {
      throw new UserError("there is nothing to undo");
    }
    Step step = done.getLast();
    if (step.kind() == Step.Kind.EXTERNAL || !history.isCaughtUp()) {
      int before = history.isCaughtUp() ? step.number() - 1 : history.steps().size() - 1;
      throw new UserError(
              UserError.Kind.CONFLICT,
              "the latest change was made outside z3ed, and undo would discard it")
          .hint("`z3ed history restore %d` goes back to before it".formatted(before))
          .hint("`z3ed history revert STEP` takes out one step and keeps the rest");
    }
    return delivery(session, Step.Kind.UNDO, "undo", step, step.backwards())
        .goBack(history.contentBefore(step))
        .withNote("This takes back %s.".formatted(step.title()));
  }
}
