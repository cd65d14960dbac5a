package z3ed.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.demo.api.DemoProjects;

/// The demo's project in a scratch folder, which closing removes.
final class Bench implements AutoCloseable {
  private final Invocation caller;
  private final Path folder;
  private @Nullable Path demo;

  Bench(Invocation caller) {
    this.caller = caller;
    try {
      folder = Files.createTempDirectory("z3ed-eval-");
    } catch (IOException e) {
      throw UserError.cannot("make", "a scratch folder", e);
    }
  }

  /// `contender`, turned to the ROM that `task` starts from.
  Invocation prepare(Invocation contender, Task task) {
    if (demo == null) {
      demo = caller.service(DemoProjects.class).create(caller, folder);
      removeAtExit();
    }
    if (task.setup().isEmpty()) {
      return contender.withRom(demo);
    }
    Path rom = folder.resolve(task.id() + ".sfc");
    if (!Files.exists(rom)) {
      AtomicFile.create(rom, after(caller.withRom(demo), task.setup()));
      removeAtExit();
    }
    return contender.withRom(rom);
  }

  /// What `commands` make of the caller's ROM, in memory.
  static RomBytes after(Invocation caller, List<String> commands) {
    Sandbox sandbox = caller.sandbox(true);
    commands.forEach(command -> sandbox.run(Words.split(command)));
    return sandbox.state().result();
  }

  /// Ctrl-C ends the process without closing anything.
  private void removeAtExit() {
    try (Stream<Path> files = Files.walk(folder)) {
      files.forEach(file -> file.toFile().deleteOnExit());
    } catch (IOException e) {
      throw UserError.cannot("read", folder, e);
    }
  }

  @Override
  public void close() {
    try {
      Folders.delete(folder);
    } catch (IOException e) {
      caller.warn(UserError.cannot("remove", folder, e).getMessage());
    }
  }
}
