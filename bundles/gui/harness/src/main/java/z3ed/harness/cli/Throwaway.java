package z3ed.harness.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.workspace.RomFile;
import z3ed.harness.script.Action;
import z3ed.harness.widgets.EventThread;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.api.Workbench;

/// A copy of a ROM for steps to do as they like with, in a folder that closing it removes.
final class Throwaway implements AutoCloseable {
  private final Invocation caller;
  private final Path file;
  private final Bytes content;

  private Throwaway(Invocation caller, Path file, Bytes content) {
    this.caller = caller;
    this.file = file;
    this.content = content;
  }

  /// The labels and stamps of the caller's project come along, as steps may name them.
  static Throwaway of(Invocation caller, RomFile rom) {
    String name =
        caller.currentRom().map(path -> String.valueOf(path.getFileName())).orElse("rom.sfc");
    try {
      Path folder = Files.createTempDirectory("z3ed-test-").toRealPath();
      var copy = new Throwaway(caller, folder.resolve(name), rom.whole());
      try {
        AtomicFile.write(copy.file, copy.content);
        copy.takeNames(caller.project(), new Project(folder));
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

  /// Opens a workbench on it for `work`. Its history and proposals go with the copy, and no step is
  /// taken once one has reached for another ROM.
  <T> T operate(boolean headless, Path pictures, Function<HarnessTransport.Driver, T> work) {
    Invocation apart = caller.withScratchData(file.resolveSibling(".data"));
    try (var own = OwnWorkbench.open(apart, file, headless, pictures)) {
      return work.apply((operation, request) -> {
        if (Action.named(operation).isPresent() && hasStrayed(own.workbench())) {
          throw new UserError("this test works on a copy, and may not open or write another ROM");
        }
        return own.perform(operation, request);
      });
    }
  }

  private boolean hasStrayed(Workbench workbench) {
    return workbench.romFile().filter(open -> !open.equals(file)).isPresent()
        || EventThread.get(() -> Widgets.window(workbench.root(), "Save a Copy").isPresent());
  }

  boolean wasSaved() {
    return !content.equals(RomFile.content(file));
  }

  @Override
  public void close() {
    Path folder = AtomicFile.folderOf(file);
    try {
      Folders.delete(folder);
    } catch (IOException e) {
      caller.warn(UserError.cannot("remove", folder, e).getMessage());
    }
  }
}
