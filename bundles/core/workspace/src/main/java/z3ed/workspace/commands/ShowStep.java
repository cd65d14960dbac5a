package z3ed.workspace.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Workspace;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Step;

@Verb("history show")
@Command(description = "List what one step changed, such as another editor's save.")
public final class ShowStep implements Action<ShowStep.Shown> {
  @Parameters(paramLabel = "STEP", description = "The step's number.")
  String step;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "Also draw before and after, as a PNG.")
  @Nullable OutputFile image;

  public record Shown(int step, String description, List<Change> changes) implements Report {
    @Override
    public String text() {
      return "Step %d: %s\n%s"
          .formatted(step, description, changes.isEmpty() ? "No change." : Change.sample(changes));
    }
  }

  @Override
  public Shown run(Invocation caller) {
    return HistoryEdit.needingHistory(caller, session -> show(session.history(), caller));
  }

  private Shown show(History history, Invocation caller) {
    Step found = history.find(step);
    Difference difference =
        caller
            .service(Workspace.class)
            .difference(
                Session.lenient(history.contentBefore(found)).bytes(),
                Session.lenient(history.contentAfter(found)).bytes(),
                caller);
    difference.notes().forEach(caller::warn);
    if (image != null) {
      image.png().write(difference.draw().png());
    }
    return new Shown(found.number(), found.cause().description(), difference.changes());
  }
}
