package z3ed.workspace.commands;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import z3ed.api.RomBytes;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PreferOption;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Step;

/// Merges one step out of the ROM or into it, keeping the later ones.
abstract class StepMerge extends HistoryEdit {
  @Parameters(paramLabel = "STEP", description = "The step's number.")
  String step;

  @Mixin PreferOption prefer;

  final Outcome merge(Session session, History history, String verb, boolean out) {
    Step target = history.find(step);
    RomBytes before = Session.lenient(history.contentBefore(target)).bytes();
    RomBytes after = Session.lenient(history.contentAfter(target)).bytes();
    return delivery(
            session, Step.Kind.EDIT, verb, target, out ? target.backwards() : target.forwards())
        .edit(tx -> tx.merge(out ? after : before, out ? before : after, prefer.checked()));
  }
}
