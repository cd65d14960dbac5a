package z3ed.session;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("net remove")
@Command(
    description =
        "As the host, end another member's seat. Their name is free again, and votes no longer wait for them.")
public final class Remove implements Action<Remove.Removed> {
  @Parameters(paramLabel = "NAME", description = "The member, as `net status` shows them.")
  String name;

  public record Removed(String removed, List<String> members) implements Report {
    @Override
    public String text() {
      return Text.oneLine(
          "Removed %s. Members: %s.".formatted(removed, String.join(", ", members)));
    }
  }

  @Override
  public Removed run(Invocation caller) {
    String me = SeatStore.of(caller).get().seat.username();
    try (Line line = caller.service(Team.class).open(caller)) {
      Ledger ledger = line.ledger();
      if (!ledger.members().contains(name)) {
        throw new UserError("the session has no member '%s'".formatted(name))
            .hint(Text.oneLine("its members are " + String.join(", ", ledger.members())));
      } else if (name.equals(me)) {
        throw UserError.usage("that is you").hint("`z3ed net leave` gives up your own seat");
      } else if (!ledger.host().equals(me)) {
        throw new UserError("only the host, %s, can remove a member".formatted(ledger.host()));
      }
      line.remove(name);
      return new Removed(name, line.ledger().members());
    }
  }
}
