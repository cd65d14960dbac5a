package z3ed.session;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("net say")
@Command(description = "Write a line in the session's chat.")
public final class Say implements Action<Say.Said> {
  @Parameters(arity = "1..*", paramLabel = "TEXT", description = "What to say.")
  List<String> words = List.of();

  public record Said(String message) implements Report {
    @Override
    public String text() {
      return "Sent.";
    }
  }

  @Override
  public Said run(Invocation caller) {
    String message = String.join(" ", words);
    if (message.isBlank()) {
      throw UserError.usage("there is nothing to say");
    }
    try (Line line = caller.service(Team.class).open(caller)) {
      line.say(message);
    }
    return new Said(message);
  }
}
