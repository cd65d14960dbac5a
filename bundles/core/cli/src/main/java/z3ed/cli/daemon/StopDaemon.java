package z3ed.cli.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Command;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;

@Verb("daemon stop")
@OwnProcess
@Command(description = "Stop the daemon, once the commands that it is running have ended.")
public final class StopDaemon implements Action<StopDaemon.Stopped> {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /// `stopped` is whether there was one to stop.
  public record Stopped(boolean running, boolean stopped) implements Report {
    @Override
    public String text() {
      return stopped ? "Stopped the daemon." : "The daemon was not running.";
    }
  }

  @Override
  public Stopped run(Invocation caller) {
    Path file = Address.file();
    Optional<Address> address = Address.read(file).filter(found -> found.process().isPresent());
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw UserError.cannot("remove", file, e);
    }
    if (address.isPresent() && !Waiting.until(() -> address.get().process().isEmpty(), PATIENCE)) {
      throw new UserError(
          "the daemon takes no more commands, but process %d is still running one"
              .formatted(address.get().pid()));
    }
    return new Stopped(false, address.isPresent());
  }
}
