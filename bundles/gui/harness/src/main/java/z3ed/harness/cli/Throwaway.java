package z3ed.harness.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.api.Launch;

/// A copy of a ROM for steps to do as they like with, in a folder that goes when it is closed or
/// the process is stopped.
final class Throwaway implements AutoCloseable {
  private final Invocation caller;
  private final Path file;
  private final Bytes content;
  private final Thread atSignal = new Thread(this::remove);

  private Throwaway(Invocation caller, Path file, Bytes content) {
    this.caller = caller;
    this.file = file;
    this.content = content;
    Runtime.getRuntime().addShutdownHook(atSignal);
  }

  /// The labels and stamps of the caller's project come along, as steps may name them, and so does
  /// what its manifest protects.
  static Throwaway of(Invocation caller, RomFile rom) {
    String name =
        caller.currentRom().map(path -> String.valueOf(path.getFileName())).orElse("rom.sfc");
    try {
      Path folder = Files.createTempDirectory("z3ed-test-").toRealPath();
      var copy = new Throwaway(caller, folder.resolve(name), rom.whole());
      try {
        AtomicFile.write(copy.file, copy.content);
        copy.takeNames(caller.project(), new Project(folder));
        caller.service(Workspace.class).fenceLike(caller, copy.file);
      } catch (UserError | IOException e) {
        copy.close();
        throw e;
      }
      return copy;
    } catch (IOException e) {
      throw UserError.cannot("make", "a copy of the ROM", e);
    }
  }

  private void takeNames(Project from, Project to) throws IOException {
    // The mark keeps a project above the temporary folder from counting.
    Files.createDirectories(to.file(""));
    for (String name : List.of("labels.txt", "stamps")) {
      if (Files.exists(from.file(name))) {
        Path source = from.ownFile(name);
        try (Stream<Path> parts = Files.walk(source)) {
          for (Path part : parts.filter(path -> !Files.isSymbolicLink(path)).toList()) {
            Files.copy(part, to.file(name).resolve(source.relativize(part)));
          }
        }
      }
    }
  }

  /// Its history and proposals go with the copy.
  OwnWorkbench open(boolean headless, Path allowed, Path pictures) {
    return OwnWorkbench.open(
        caller.withScratchData(file.resolveSibling(".data")),
        new Launch(file, headless, false, null, allowed, false, true),
        pictures);
  }

  boolean wasSaved() {
    return !content.equals(RomFile.content(file));
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(atSignal);
    } catch (IllegalStateException _) {
      // The process is ending, and the hook is at work.
      return;
    }
    remove();
  }

  private void remove() {
    Path folder = AtomicFile.folderOf(file);
    try {
      Folders.delete(folder);
    } catch (IOException e) {
      caller.warn(UserError.cannot("remove", folder, e).getMessage());
    }
  }
}
