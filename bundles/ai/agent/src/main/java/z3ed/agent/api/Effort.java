package z3ed.agent.api;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.ai.Spending;
import z3ed.api.command.Report;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals;

/// What the agent did for a request.
///
/// @param said the provider's own words
/// @param commands those that ran and succeeded
/// @param results the answers of a plan's queries. A model reads them itself, and answers in `said`
/// @param changes all that the proposal holds
/// @param files what the commands wrote, which stays with the proposal
/// @param question what the model needs to know before it can go on
/// @param proposalId set if this request made one
public record Effort(
    String prompt,
    String provider,
    List<String> said,
    List<String> commands,
    List<Record> results,
    List<Change> changes,
    int bytesChanged,
    List<String> notes,
    List<String> files,
    boolean dryRun,
    @Nullable String question,
    Spending usage,
    @Nullable String proposalId)
    implements Report, Proposals.Source {
  @Override
  public String text() {
    var lines = new StringJoiner("\n");
    said.forEach(lines::add);
    commands.forEach(command -> lines.add("> z3ed " + Text.oneLine(command)));
    results.forEach(result -> lines.add(Report.textOf(result)));
    if (!changes.isEmpty()) {
      lines.add(Change.list(changes, Change.MOST_SHOWN));
    }
    notes.forEach(note -> lines.add(Text.oneLine(note)));
    files.forEach(file -> lines.add((dryRun ? "Would write " : "Wrote ") + Text.oneLine(file)));
    if (!usage.model().isEmpty()) {
      lines.add(Text.oneLine(usage.summary()));
    }
    if (question != null) {
      lines.add("The model asks: " + Text.oneLine(question));
    } else if (proposalId != null) {
      lines.add(Proposals.announce(proposalId, Change.total(changes, bytesChanged)));
    } else if (dryRun) {
      lines.add("This is only a plan: no proposal was made.");
    } else if (results.isEmpty()) {
      lines.add("No change, so no proposal was made.");
    }
    return lines.toString();
  }
}
