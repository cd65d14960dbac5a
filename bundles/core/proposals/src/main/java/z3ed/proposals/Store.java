package z3ed.proposals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.store.Folders;
import z3ed.api.store.Turn;
import z3ed.api.workspace.Proposals.Status;

/// The folder of all proposals, and that of their sandboxes.
record Store(Path root, Path sandboxes) {
  /// How far a file system may round a time down.
  private static final long COARSEST_MILLIS = 2000;

  private static final Comparator<Proposal> BY_AGE =
      Comparator.comparing(Proposal::created).thenComparing(Proposal::id);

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
    if (names().contains(id) && Proposal.isAt(root.resolve(id))) {
      return root.resolve(id);
    }
    throw new UserError("there is no proposal '%s'".formatted(id))
        .hint("`z3ed agent list` shows them");
  }

  Proposal get(String id) {
    return new Proposal(folderOf(id));
  }

  private List<String> names() {
    String[] names = root.toFile().list();
    if (names == null && Files.isDirectory(root)) {
      throw new UserError("cannot read " + root);
    }
    return names == null ? List.of() : List.of(names);
  }

  /// We replace files, which their folder shows, but yaze writes its metadata in place.
  long stamp() {
    return names().stream()
        .map(root::resolve)
        .filter(Files::isDirectory)
        .mapToLong(
            folder -> Folders.stamp(folder) + Folders.stamp(folder.resolve(Proposal.METADATA)))
        .sum();
  }

  /// No proposal was made after its folder last changed, so most need not be read.
  Optional<Proposal> latestPending(Invocation caller) {
    record Dated(Path folder, long millis) {}
    List<Dated> folders =
        names().stream()
            .map(root::resolve)
            .map(folder -> new Dated(folder, folder.toFile().lastModified() + COARSEST_MILLIS))
            .sorted(Comparator.comparingLong(Dated::millis).reversed())
            .toList();
    var roms = new Whereabouts(caller);
    Proposal latest = null;
    for (Dated dated : folders) {
      if (latest != null && dated.millis < latest.created().toEpochMilli()) {
        break;
      }
      for (Proposal found : read(List.of(dated.folder), roms, false, warning(caller))) {
        if ((latest == null || BY_AGE.compare(found, latest) > 0)
            && found.status(caller) == Status.PENDING) {
          latest = found;
        }
      }
    }
    return Optional.ofNullable(latest);
  }

  /// The current ROM's proposals, or `all`, oldest first.
  List<Proposal> list(Whereabouts roms, boolean all, BiConsumer<Path, UserError> unreadable) {
    return read(names().stream().map(root::resolve).toList(), roms, all, unreadable);
  }

  static BiConsumer<Path, UserError> warning(Call call) {
    return (_, e) -> call.warn("a proposal was passed over: " + e.getMessage());
  }

  private static List<Proposal> read(
      List<Path> folders, Whereabouts roms, boolean all, BiConsumer<Path, UserError> unreadable) {
    var proposals = new ArrayList<Proposal>();
    for (Path folder : folders) {
      try {
        if (Proposal.isAt(folder)) {
          var proposal = new Proposal(folder);
          if (all || roms.isForCurrent(proposal)) {
            proposals.add(proposal);
          }
        }
      } catch (UserError e) {
        unreadable.accept(folder, e);
      }
    }
    proposals.sort(BY_AGE);
    return proposals;
  }
}
