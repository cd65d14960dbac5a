package z3ed.workspace.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Outcome;
import z3ed.workspace.Delivery;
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
    var way = new Step.Replay(history.steps().size() - 1, target.number());
    Delivery delivery = delivery(session, Step.Kind.EDIT, "restore", target, way);
    Bytes content = history.contentAfter(target);
    return Stacks.haveComeThrough(history.steps(), target)
        ? delivery.goBack(content)
        : delivery.replace(content);
  }
}
