package z3ed.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;
import z3ed.session.api.Team;

@Verb("net join")
@Command(description = "Join a shared session, and bring the ROM up to date with it.")
public final class Join implements Action<Join.Joined> {
  @Parameters(paramLabel = "CODE", description = "The session's six characters.")
  String code;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description =
          "If the ROM has edits of your own: the session's ROM that they started from. They are merged and sent.")
  @Nullable InputFile base;

  @Mixin DoorOptions door;

  public record Joined(
      String code,
      String name,
      String mode,
      String address,
      String username,
      List<String> members,
      Sync.Synced sync)
      implements Report {
    @Override
    public String text() {
      return Text.oneLine(
              "Joined %s (%s) as %s. Members: %s."
                  .formatted(code, name, username, String.join(", ", members)))
          + "\n"
          + sync.text();
    }
  }

  @Override
  public Joined run(Invocation caller) {
    Team team = caller.service(Team.class);
    Seat seat =
        team.join(caller, door.door(caller), code, base == null ? null : base.rom().bytes());
    try (Line line = team.open(caller)) {
      Sync.Synced synced = Sync.asking(caller, line, Team.Leave.NONE);
      Ledger ledger = line.ledger();
      return new Joined(
          seat.code(),
          ledger.charter().name(),
          seat.mode(),
          seat.address(),
          seat.username(),
          ledger.members(),
          synced);
    } catch (UserError e) {
      throw e.hint("you have joined; `z3ed net sync` tries again to catch up");
    }
  }
}
