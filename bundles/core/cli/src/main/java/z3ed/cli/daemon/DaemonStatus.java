package z3ed.cli.daemon;

import picocli.CommandLine.Command;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("daemon status")
@Command(description = "Say whether the daemon is running. This does not start it.")
public final class DaemonStatus implements Action<Presence> {
  @Override
  public Presence run(Invocation caller) {
    return Presence.of(Address.file());
  }
}
