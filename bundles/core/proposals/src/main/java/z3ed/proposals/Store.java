package z3ed.proposals;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.store.Folders;
import z3ed.api.store.Turn;
import z3ed.api.workspace.Proposals.Status;

/// The folder of all proposals, and that of their sandboxes.
record Store(Path root, Path sandboxes) {
  static Store of(Invocation caller) {
    return new Store(
        folder(caller, "YAZE_PROPOSAL_ROOT", "proposals"),
        folder(caller, "YAZE_SANDBOX_ROOT", "sandboxes"));
  }

  private static Path folder(Invocation caller, String variable, String name) {
    String set = caller.env().getOrDefault(variable, "");
    return set.isEmpty() ? caller.dataDir().resolve(name) : caller.path(set);
  }

  /// Runs `work` while no other process changes a proposal.
  <T> T exclusively(Supplier<T> work) {
    Folders.make(root);
    return Turn.at(root.resolve("all"), work);
  }

  /// An id is looked for among the folders, and never made into a path.
  Path folderOf(String id) {
    return Stream.of(requireNonNullElse(root.toFile().list(), new String[0]))
        .filter(id::equals)
        .map(root::resolve)
        .filter(Proposal::isAt)
        .findFirst()
        .orElseThrow(() ->
            new UserError("there is no proposal '%s'".formatted(id))
                .hint("`z3ed agent list` shows them"));
  }

  Proposal get(String id) {
    return new Proposal(folderOf(id));
  }

  private List<Path> folders() {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(root)) {
      return all.filter(Proposal::isAt).toList();
    } catch (IOException e) {
      throw UserError.cannot("read", root, e);
    }
  }

  /// We replace files, which their folder shows, but yaze writes its metadata in place.
  long stamp() {
    return Stream.of(requireNonNullElse(root.toFile().list(), new String[0]))
        .map(root::resolve)
        .filter(Files::isDirectory)
        .mapToLong(
            folder -> Folders.stamp(folder) + Folders.stamp(folder.resolve(Proposal.METADATA)))
        .sum();
  }

  Optional<Proposal> latestPending(Invocation caller) {
    return list(new Whereabouts(caller), false, caller).reversed().stream()
        .filter(proposal -> proposal.status(caller) == Status.PENDING)
        .findFirst();
  }

  /// The current ROM's proposals, or `all`, oldest first.
  List<Proposal> list(Whereabouts roms, boolean all, Call call) {
    return list(roms, all, (_, e) -> call.warn("a proposal was passed over: " + e.getMessage()));
  }

  List<Proposal> list(Whereabouts roms, boolean all, BiConsumer<Path, UserError> unreadable) {
    var proposals = new ArrayList<Proposal>();
    for (Path folder : folders()) {
      try {
        var proposal = new Proposal(folder);
        if (all || roms.isForCurrent(proposal)) {
          proposals.add(proposal);
        }
      } catch (UserError e) {
        unreadable.accept(folder, e);
      }
    }
    proposals.sort(Comparator.comparing(Proposal::created).thenComparing(Proposal::id));
    return proposals;
  }
}
