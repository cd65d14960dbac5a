package z3ed.rom.play;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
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
    ProcessBuilder program =
        Programs.prepare(emulator.command(copy.file()), copy.folder(), caller)
            .redirectErrorStream(true)
            .redirectOutput(copy.log().toFile());
    Long pid = null;
    try {
      if (detach) {
        Process process = program.start();
        process.getOutputStream().close();
        pid = process.pid();
      } else {
        int code = Leash.run(program);
        if (code != 0) {
          throw new UserError("the emulator ended with code " + code)
              .hint("what it printed is in " + copy.log());
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("start", emulator.program(), e);
    }
    return new Played(emulator.program().toString(), copy.file().toString(), pid);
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
}
