package z3ed.session;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Seat;
import z3ed.session.api.Team;

@Verb("net leave")
@Command(description = "Give up the ROM's seat in its session. The ROM stays as it is.")
public final class Leave implements Action<Leave.Left> {
  @Option(
      names = "--force",
      description = "Forget the seat even if the session is gone or cannot be reached.")
  boolean force;

  public record Left(String code, String username) implements Report {
    @Override
    public String text() {
      return "Left session " + Text.oneLine(code) + ".";
    }
  }

  @Override
  public Left run(Invocation caller) {
    Seat seat = caller.service(Team.class).leave(caller, force);
    return new Left(seat.code(), seat.username());
  }
}
