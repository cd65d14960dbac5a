package z3ed.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.StringJoiner;
import z3ed.api.Text;
import z3ed.api.command.Report;
import z3ed.api.workspace.Outcome;

/// What the user sees of an edit.
///
/// @param results the answers of a script's queries
/// @param files the other files that it wrote
record EditResult(
    @JsonUnwrapped Outcome outcome,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Record> results,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> files)
    implements Report {
  @Override
  public String text() {
    var lines = new StringJoiner("\n");
    results.forEach(result -> lines.add(new Data().render(result, Format.TEXT)));
    if (outcome.size() == 0) {
      outcome.notes().forEach(note -> lines.add(Text.oneLine(note)));
    }
    files.forEach(file ->
        lines.add((outcome.dryRun() ? "Would write " : "Wrote ") + Text.oneLine(file) + "."));
    if (outcome.size() > 0 || files.isEmpty()) {
      lines.add(outcome.text());
    }
    return lines.toString();
  }
}
