package z3ed.proposals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Workspace;

/// Where proposals' ROMs are now. One that is gone is the caller's, if that has taken over its
/// history.
final class Whereabouts {
  private final Invocation caller;
  private final Optional<Path> current;
  private final Map<Path, Path> found = new HashMap<>();

  Whereabouts(Invocation caller) {
    this.caller = caller;
    current = caller.currentRom().map(AtomicFile::resolve);
  }

  Optional<Path> romOf(Proposal proposal) {
    return proposal.rom().map(made -> found.computeIfAbsent(made, this::follow));
  }

  /// yaze's name no ROM, so they always count, as all do where there is no current ROM.
  boolean isForCurrent(Proposal proposal) {
    return current.isEmpty() || proposal.isYazes() || romOf(proposal).equals(current);
  }

  private Path follow(Path made) {
    try {
      return current
          .filter(rom -> Files.notExists(made) && Files.isRegularFile(rom))
          .filter(_ -> caller.service(Workspace.class).history(caller).continues(made))
          .orElse(made);
    } catch (UserError _) {
      // A damaged history is reported when it is used.
      caller.checkCancelled();
      return made;
    }
  }
}
