package z3ed.agent;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.command.Report;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals;

/// What the agent did for a request.
///
/// @param said the provider's own words
/// @param results the answers of the queries among the commands
/// @param files what the commands wrote, which stays with the proposal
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
    @Nullable String proposalId)
    implements Report, Proposals.Source {
  static String show(Record result) {
    return result instanceof Report report ? report.text() : result.toString();
  }

  @Override
  public String text() {
    var lines = new StringJoiner("\n");
    said.forEach(lines::add);
    commands.forEach(command -> lines.add("> z3ed " + Text.oneLine(command)));
    results.forEach(result -> lines.add(show(result)));
    if (!changes.isEmpty()) {
      lines.add(Change.list(changes, Change.MOST_SHOWN));
    }
    notes.forEach(note -> lines.add(Text.oneLine(note)));
    files.forEach(file -> lines.add((dryRun ? "Would write " : "Wrote ") + Text.oneLine(file)));
    if (proposalId != null) {
      lines.add(Proposals.announce(proposalId, Change.total(changes, bytesChanged)));
    } else if (dryRun) {
      lines.add("This is only a plan: no proposal was made.");
    } else if (results.isEmpty()) {
      lines.add("No change, so no proposal was made.");
    }
    return lines.toString();
  }
}
