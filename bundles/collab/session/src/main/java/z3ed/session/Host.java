package z3ed.session;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Decision;
import z3ed.session.api.Seat;
import z3ed.session.api.Team;

@Verb("net host")
@Command(description = "Start a shared session whose base is the ROM as it is now.")
public final class Host implements Action<Host.Hosted> {
  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "The session's name. The default is the ROM's.")
  @Nullable String title;

  @Option(
      names = "--decision",
      paramLabel = "WHO",
      description = "Who decides a shared proposal: host, majority (the default) or all.")
  Decision decision = Decision.MAJORITY;

  @Mixin DoorOptions door;

  public record Hosted(
      String code, String mode, String address, String username, Decision decision, String baseHash)
      implements Report {
    @Override
    public String text() {
      return """
      Hosting session %s as %s.
      Others with the same ROM join with:  z3ed net join %1$s --at %s
      Keep your ROM in step with:          z3ed net watch\
      """
          .formatted(
              Text.oneLine(code), Text.oneLine(username), Text.oneLine(Words.quote(address)));
    }
  }

  @Override
  public Hosted run(Invocation caller) {
    String name = title == null ? String.valueOf(caller.requireRom().getFileName()) : title;
    Seat seat = caller.service(Team.class).host(caller, door.door(caller), name, decision);
    return new Hosted(
        seat.code(),
        seat.mode(),
        seat.address(),
        seat.username(),
        decision,
        caller.romFile().bytes().sha256());
  }
}
