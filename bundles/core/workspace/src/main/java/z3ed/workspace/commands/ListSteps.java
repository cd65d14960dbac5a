package z3ed.workspace.commands;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.Times;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Stacks;
import z3ed.workspace.history.Step;

@Verb("history list")
@Command(description = "List the states that the ROM has been in.")
public final class ListSteps implements Action<ListSteps.Steps> {
  private static final int LATEST = 40;

  @Option(names = "--all", description = "Every step, and not only the marks and the latest 40.")
  boolean all;

  /// One step.
  ///
  /// @param proposalId the proposal that it accepted, or the last that it brought back
  /// @param undone whether it is an edit that undo has taken back
  /// @param damaged whether its stored data fails its checksum
  public record Row(
      int step,
      String kind,
      String time,
      String description,
      @Nullable String proposalId,
      String sha256,
      boolean undone,
      boolean damaged) {}

  public record Steps(List<Row> steps, @JsonIgnore boolean all) implements Report {
    @Override
    public String text() {
      if (steps.isEmpty()) {
        return "This ROM has no history yet. It starts with the first edit.";
      }
      var table = new Table("Step", "Time", "Kind", "What");
      int first = all ? 0 : steps.size() - LATEST;
      List<Row> shown =
          steps.stream()
              .filter(row -> row.step() >= first || row.damaged() || row.kind().equals("mark"))
              .toList();
      for (Row row : shown) {
        String state = (row.undone() ? "[undone] " : "") + (row.damaged() ? "[damaged] " : "");
        table.row(
            row.step(),
            Times.local(Instant.parse(row.time())),
            row.kind(),
            state + row.description());
      }
      int left = steps.size() - shown.size();
      return left == 0
          ? table.toString()
          : "%s\n... and %s; --all lists them"
              .formatted(table, Numbers.count(left, "earlier step"));
    }
  }

  @Override
  public Steps run(Invocation caller) {
    return new Steps(
        Session.withHistory(caller, session -> rows(session.history())).orElse(List.of()), all);
  }

  private static List<Row> rows(History history) {
    Set<Step> done = Set.copyOf(Stacks.of(history.steps()).done());
    Set<Step> damaged = history.damaged();
    return history.steps().stream()
        .map(step ->
            new Row(
                step.number(),
                step.kind().name().toLowerCase(Locale.ROOT),
                step.time().truncatedTo(ChronoUnit.SECONDS).toString(),
                step.cause().description(),
                step.cause().proposalIds().isEmpty() ? null : step.cause().proposalIds().getLast(),
                step.sha256(),
                step.kind() == Step.Kind.EDIT && !done.contains(step),
                damaged.contains(step)))
        .toList();
  }
}
