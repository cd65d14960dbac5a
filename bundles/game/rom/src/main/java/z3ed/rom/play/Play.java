package z3ed.rom.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Programs;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Proposals;

/// In a process of its own, the emulator has the caller's display, and belongs to no daemon.
@Verb("play")
@OwnProcess
@Command(
    description = {
      "Open a copy of the ROM, or of a proposal's result, in your emulator.",
      "The setting emulator.program names it. Saved games are kept from one run to the next."
    })
public final class Play implements Action<Play.Played> {
  /// How long an emulator that is told to end has to write its saved game.
  private static final Duration GRACE = Duration.ofSeconds(5);

  @Option(
      names = "--proposal-id",
      paramLabel = "ID",
      description = "Play this proposal's result. It stays as it is.")
  @Nullable String proposalId;

  @Option(names = "--detach", description = "Return at once, and leave the emulator running.")
  boolean detach;

  /// `pid` is that of an emulator that was left running.
  public record Played(String emulator, String copy, @Nullable Long pid) implements Report {
    @Override
    public String text() {
      return (pid == null ? "Played " : "Process %d is playing ".formatted(pid))
          + Text.oneLine(copy);
    }
  }

  @Override
  public Played run(Invocation caller) {
    Emulator emulator = Emulator.of(caller);
    Cartridge copy = proposalId == null ? ofRom(caller) : ofProposal(proposalId, caller);
    Process process;
    try {
      process =
          Programs.prepare(emulator.command(copy.file()), copy.folder(), caller)
              .redirectErrorStream(true)
              .redirectOutput(copy.log().toFile())
              .start();
      process.getOutputStream().close();
    } catch (IOException e) {
      throw UserError.cannot("start", emulator.program(), e);
    }
    if (!detach && await(process) != 0) {
      throw new UserError("the emulator ended with code " + process.exitValue())
          .hint("what it printed is in " + copy.log());
    }
    return new Played(
        emulator.program().toString(), copy.file().toString(), detach ? process.pid() : null);
  }

  private static Cartridge ofRom(Invocation caller) {
    RomBytes rom = caller.romFile().bytes();
    Cartridge copy = Cartridge.of(caller.requireRom(), caller);
    copy.load(rom);
    return copy;
  }

  private static Cartridge ofProposal(String id, Invocation caller) {
    Proposals.Contents proposal = caller.service(Proposals.class).contents(caller, id);
    Optional<Path> rom = caller.currentRom();
    if (rom.isPresent()
        && proposal.base() != null
        && !proposal.base().equals(caller.romFile().bytes())) {
      caller.warn(
          "the ROM is not as it was when this was proposed, and its other changes are left out; `z3ed agent accept --output FILE` writes a copy with both");
    }
    Cartridge copy =
        Cartridge.of(rom.orElse(caller.dataDir().resolve("proposal.sfc")), caller).forProposal(id);
    copy.load(proposal.result());
    return copy;
  }

  /// If z3ed is ended first, it takes the emulator with it.
  private static int await(Process process) {
    var ending = new Thread(() -> end(process));
    Runtime.getRuntime().addShutdownHook(ending);
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      end(process);
      throw UserError.cancelled(e);
    } finally {
      forget(ending);
    }
  }

  private static void forget(Thread ending) {
    try {
      Runtime.getRuntime().removeShutdownHook(ending);
    } catch (IllegalStateException e) {
      // It is running, so the emulator's end was no fault of its own.
      throw new UserError(UserError.Kind.FAILED, "cancelled", e);
    }
  }

  /// The program may be a script that started the real one.
  private static void end(Process process) {
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroy);
    CompletableFuture.allOf(
            all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, GRACE.toSeconds(), TimeUnit.SECONDS)
        .join();
    all.forEach(ProcessHandle::destroyForcibly);
  }
}
