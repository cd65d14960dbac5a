package z3ed.cli.daemon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Command;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;

/// The launcher has started the daemon by the time that this runs.
@Verb("daemon start")
@OwnProcess
@Command(
    description =
        "Start the daemon, and wait until it is at full speed. Any command starts it too.")
public final class StartDaemon implements Action<Presence> {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  @Override
  public Presence run(Invocation caller) {
    Path file = Address.file();
    // A busy daemon has no time to warm up, and is running all the same.
    var _ =
        Waiting.until(
            () -> Files.exists(Serve.sibling(file, "warm")) || !Presence.of(file).running(),
            PATIENCE);
    Presence presence = Presence.of(file);
    if (!presence.running()) {
      throw new UserError("the daemon did not start, so commands run without it")
          .hint("see " + Serve.sibling(file, "log"));
    }
    return presence;
  }
}
