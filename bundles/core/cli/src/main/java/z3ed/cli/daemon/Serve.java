package z3ed.cli.daemon;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;
import z3ed.api.store.Folders;
import z3ed.cli.CommandDispatcher;

@Verb("daemon serve")
@OwnProcess
@Command(description = "Be the daemon, in the foreground. The launcher runs this for you.")
public final class Serve implements Action<Presence> {
  private static final Duration TICK = Duration.ofMillis(200);

  /// After this long with no command, the rehearsal may have the processor.
  private static final Duration LULL = Duration.ofMillis(300);

  /// G1 grows a busy heap for as long as it is busy, needed or not. Past this it is shrunk.
  private static final long BUSY_HEAP = 512L * RomBytes.MIB;

  @Option(
      names = "--idle",
      paramLabel = "SECONDS",
      description = "Leave after this long with no command. Default: 600.")
  int idleSeconds = 600;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Cut the warming up short after this many rounds.")
  int rounds = Integer.MAX_VALUE;

  @Override
  public Presence run(Invocation caller) {
    Path file = Address.file();
    try (var lock =
        FileChannel.open(
            sibling(file, "lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      // However many launchers start one, only one is the daemon.
      if (lock.tryLock() != null) {
        serve(caller.service(CommandDispatcher.class), file);
      }
    } catch (IOException e) {
      throw UserError.cannot("serve from", file, e);
    }
    return Presence.of(file);
  }

  static Path sibling(Path file, String ending) {
    return file.resolveSibling(file.getFileName() + "." + ending);
  }

  private void serve(CommandDispatcher dispatcher, Path file) throws IOException {
    Path scratch = sibling(file, "scratch");
    Path warm = sibling(file, "warm");
    clear(scratch, warm);
    Path stage = Files.createDirectories(scratch.resolve("rehearsal"));

    Path home = dispatcher.home();
    Path build = home.resolve("lib/build");
    Optional<String> ourBuild = content(build);

    var server =
        new Server(
            dispatcher,
            CommandDispatcher.Mode.SHARED,
            System.getProperty("z3ed.settings", ""),
            scratch);
    try (server;
        var rehearsal =
            new Rehearsal(dispatcher, home.resolve("lib/rehearsal.txt"), stage, rounds)) {
      server.address().write(file);
      boolean rehearsing = true;
      boolean tidy = false;
      long heapLimit = BUSY_HEAP;
      // Removing the address stops it, as does removing the data folder or building z3ed anew.
      while (!server.isStuck()
          && Address.read(file).equals(Optional.of(server.address()))
          && content(build).equals(ourBuild)) {
        if (Runtime.getRuntime().totalMemory() > heapLimit) {
          System.gc();
          heapLimit = Math.max(BUSY_HEAP, 2 * Runtime.getRuntime().totalMemory());
        }
        Duration idle = server.idle();
        if (rehearsing && idle.compareTo(LULL) > 0) {
          rehearsing = rehearsal.step();
          if (!rehearsing) {
            Folders.delete(stage);
            Files.createFile(warm);
          }
          continue;
        } else if (!rehearsing && !idle.isZero() && idle.toSeconds() >= idleSeconds) {
          break;
        }
        if (!tidy && idle.toSeconds() >= 2) {
          dispatcher.rest();
          heapLimit = BUSY_HEAP;
        }
        tidy = idle.toSeconds() >= 2;
        LockSupport.parkNanos(TICK.toNanos());
      }
      Files.deleteIfExists(file);
    } finally {
      clear(scratch, warm);
    }
  }

  private static void clear(Path scratch, Path warm) throws IOException {
    Files.deleteIfExists(warm);
    if (Files.exists(scratch)) {
      Folders.delete(scratch);
    }
  }

  private static Optional<String> content(Path file) {
    try {
      return Optional.of(Files.readString(file));
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
