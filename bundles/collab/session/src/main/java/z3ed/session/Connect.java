package z3ed.session;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Team;

@Verb("net connect")
@Command(description = "Choose the server or shared folder at which you host and join sessions.")
public final class Connect implements Action<Connect.Connected> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ADDRESS",
      description = "A ws:// or wss:// URL, or a folder. Without one, z3ed's own folder again.")
  @Nullable String address;

  public record Connected(String mode, String address) implements Report {
    @Override
    public String text() {
      return "Sessions are at %s (%s). Next: z3ed net host, or z3ed net join CODE"
          .formatted(Text.oneLine(address), mode);
    }
  }

  @Override
  public Connected run(Invocation caller) {
    String reached = caller.service(Team.class).connect(caller, address);
    return new Connected(TeamService.modeFor(reached), reached);
  }
}
