package z3ed.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.RomHistory;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Losses;
import z3ed.workspace.history.Step;

/// The history of a call's ROM, as other bundles see it. Each question takes the ROM's turn anew.
record CallersHistory(Invocation caller, RomWorkspace workspace) implements RomHistory {
  private Path rom() {
    return AtomicFile.resolve(caller.requireRom());
  }

  /// Of the history as it is recorded, if there is one.
  private <T> Optional<T> ask(Function<History, T> question) {
    return History.exists(caller.dataDir(), rom())
        ? Optional.of(Session.run(caller, true, session -> question.apply(session.history())))
        : Optional.empty();
  }

  private List<Step> recorded() {
    return ask(History::steps).orElse(List.of());
  }

  @Override
  public List<String> steps() {
    return recorded().stream().map(step -> step.cause().description()).toList();
  }

  @Override
  public void start() {
    if (History.length(caller.dataDir(), rom()) == 0) {
      var _ = Session.startingHistory(caller, Session::history);
    }
  }

  @Override
  public void catchUp() {
    var _ = Session.withHistory(caller, Session::history);
  }

  @Override
  public boolean hasAccepted(String proposalId) {
    return recorded().stream().anyMatch(step -> step.cause().proposalIds().contains(proposalId));
  }

  @Override
  public boolean continues(Path former) {
    return ask(history -> history.continues(former)).orElse(false);
  }

  @Override
  public long stamp() {
    long steps = History.length(caller.dataDir(), rom());
    try {
      return steps << 32 | Long.parseLong(workspace.codecs(caller).content(rom()).crc32(), 16);
    } catch (UserError _) {
      // A file that is gone has its history still.
      return steps << 32;
    }
  }

  @Override
  public SortedMap<Integer, List<Change>> takenBack(int seen, int since, Predicate<String> wanted) {
    return Session.withHistory(
            caller,
            session ->
                new Losses(session.history(), session.diff(caller.names()), wanted)
                    .after(seen, since))
        .orElseGet(TreeMap::new);
  }

  @Override
  public void retrace(RomFile start, int earliest, Consumer<RomBytes> each) {
    var _ =
        Session.withHistory(
            caller,
            session -> {
              session
                  .history()
                  .retrace(
                      start.whole().sha256(),
                      earliest,
                      file -> each.accept(Session.lenient(file).bytes()));
              return session;
            });
  }
}
