package z3ed.workspace.commands;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.workspace.Session;
import z3ed.workspace.history.Step;

@Verb("history mark")
@Command(description = "Name the ROM as it is now, and keep a whole copy to restore.")
public final class Mark implements Action<Mark.Marked> {
  @Parameters(paramLabel = "NAME", description = "Any name that is not a number.")
  String name;

  public record Marked(String name, int step) implements Report {
    @Override
    public String text() {
      return "Marked step %d. To come back: z3ed history restore %s"
          .formatted(step, Words.quote(name));
    }
  }

  @Override
  public Marked run(Invocation caller) {
    if (name.isBlank() || Numbers.isNumber(name) || !Text.oneLine(name).equals(name)) {
      throw UserError.usage("a mark's name must be one line of text that is not a number");
    }
    return Session.startingHistory(
        caller,
        session -> {
          Optional<Step> taken = session.history().mark(name);
          if (taken.isPresent()) {
            throw new UserError("'%s' already marks step %d".formatted(name, taken.get().number()))
                .hint("choose another name");
          }
          return new Marked(
              name, session.history().snapshot(new Step.Cause(Step.Kind.MARK, name)).number());
        });
  }
}
