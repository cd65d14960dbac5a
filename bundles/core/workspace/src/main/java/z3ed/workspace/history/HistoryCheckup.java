package z3ed.workspace.history;

import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.Service;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;

/// Whether the ROM's steps can be undone. Unlike a [History], it settles and records nothing.
@Service(Checkup.class)
public final class HistoryCheckup implements Checkup {
  @Override
  public String subject() {
    return "History";
  }

  @Override
  public int place() {
    return 80;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    if (caller.currentRom().isEmpty()) {
      return List.of(Sign.ok("each ROM has its own"));
    }
    var journal =
        new Journal(Shelf.in(caller.dataDir()).folderOf(AtomicFile.resolve(caller.requireRom())));
    int damaged =
        (int) journal.steps().stream().filter(step -> journal.delta(step).isEmpty()).count();
    return List.of(
        damaged > 0
            ? Sign.warning(
                "the data of %s is damaged".formatted(Numbers.count(damaged, "step")),
                "`z3ed history list` shows which; `z3ed history mark NAME` keeps a whole copy of the ROM as it is now")
            : Sign.ok(
                journal.steps().isEmpty()
                    ? "it starts at the first edit"
                    : Numbers.count(journal.steps().size() - 1, "step")));
  }
}
