package z3ed.session;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.session.api.Decision;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;
import z3ed.session.api.SyncState;
import z3ed.session.api.Team;

@Verb("net status")
@Command(
    description =
        "Show the ROM's session, its members, and how the ROM stands to it. Nothing is sent or written.")
public final class ShowStatus implements Action<ShowStatus.Standing> {
  /// The parts that describe a session are null if the ROM is in none.
  ///
  /// @param trouble why the session may have more than this shows
  public record Standing(
      @Nullable String code,
      @Nullable String name,
      String mode,
      String address,
      String username,
      @Nullable String host,
      List<String> members,
      @Nullable Decision decision,
      int links,
      int openProposals,
      @Nullable SyncState sync,
      @Nullable String trouble)
      implements Report {
    @Override
    public String text() {
      if (sync == null) {
        return "In no session. Sessions are at %s (%s).".formatted(Text.oneLine(address), mode);
      }
      var table =
          new Table()
              .row("Session", "%s (%s)".formatted(code, name))
              .row("At", "%s (%s)".formatted(address, mode))
              .row(
                  "Members", members.stream().map(this::describe).collect(Collectors.joining(", ")))
              .row("Proposals", "%d open, decided by %s".formatted(openProposals, decision))
              .row("Head", "%s, after %s".formatted(sync.head(), Numbers.count(links, "link")))
              .row("Sync", trouble != null && sync.inStep() ? "may be behind" : sync.summary());
      if (trouble != null) {
        table.row("Trouble", trouble);
      }
      return sync.pause() == null ? table.toString() : table + "\n" + Sync.explain(sync.pause());
    }

    private String describe(String member) {
      return member
          + (member.equals(host) ? " (host)" : "")
          + (member.equals(username) ? " (you)" : "");
    }
  }

  @Override
  public Standing run(Invocation caller) {
    Team team = caller.service(Team.class);
    Seat seat = team.seat(caller).orElse(null);
    if (seat == null) {
      String address = team.address(caller);
      return new Standing(
          null,
          null,
          TeamService.modeFor(address),
          address,
          team.username(caller),
          null,
          List.of(),
          null,
          0,
          0,
          null,
          null);
    }
    try (Line line = team.open(caller)) {
      Ledger ledger = line.ledger();
      return new Standing(
          seat.code(),
          ledger.charter().name(),
          seat.mode(),
          seat.address(),
          seat.username(),
          ledger.host(),
          ledger.members(),
          ledger.charter().decision(),
          ledger.chain().size(),
          (int) ledger.proposals().stream().filter(motion -> motion.accepted() == null).count(),
          team.state(caller, ledger),
          line.trouble().orElse(null));
    } catch (UserError e) {
      throw e.in("session " + Text.oneLine(seat.code()));
    }
  }
}
