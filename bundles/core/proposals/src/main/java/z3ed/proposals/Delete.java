package z3ed.proposals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;

@Verb("agent delete")
@Command(
    description = "Remove a proposal, with its files and sandbox. The ROM and its history stay.")
public final class Delete implements Action<Delete.Deleted> {
  @Mixin Which which;

  public record Deleted(String proposalId) implements Report {
    @Override
    public String text() {
      return "Deleted " + Text.oneLine(proposalId) + ".";
    }
  }

  @Override
  public Deleted run(Invocation caller) {
    String id = which.required(caller);
    Store store = Store.of(caller);
    return store.exclusively(() -> remove(store, id));
  }

  static Deleted remove(Store store, String id) {
    Path folder = store.folderOf(id);
    try {
      Optional<Path> sandbox = sandbox(store, folder);
      Folders.delete(folder);
      if (sandbox.isPresent()) {
        Folders.delete(sandbox.get());
      }
    } catch (IOException e) {
      throw UserError.cannot("remove", folder, e);
    }
    return new Deleted(id);
  }

  /// Others' proposals are data: a folder that one names is removed only if it is one of our
  /// sandboxes.
  private static Optional<Path> sandbox(Store store, Path folder) {
    try {
      return new Proposal(folder)
          .sandboxFolder()
          .filter(Files::isDirectory)
          .map(AtomicFile::resolve)
          .filter(sandbox -> AtomicFile.resolve(store.sandboxes()).equals(sandbox.getParent()));
    } catch (UserError _) {
      // A damaged proposal can still be deleted.
      return Optional.empty();
    }
  }
}
