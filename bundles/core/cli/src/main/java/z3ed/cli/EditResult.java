package z3ed.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Edit;
import z3ed.api.command.Report;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.Workspace;

/// What the user sees of an edit.
///
/// @param results the answers of a script's queries
/// @param files the other files that it wrote
record EditResult(
    @JsonUnwrapped Outcome outcome,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Record> results,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> files)
    implements Report {
  /// Makes the edit.
  static EditResult of(Edit edit, EditOptions options, Caller caller) {
    Workspace workspace = caller.service(Workspace.class);
    var intent = new Workspace.Intent(caller.commandLine(), null);
    Outcome outcome =
        edit.needsRom()
            ? workspace.edit(caller, options, intent, tx -> edit.run(tx, caller))
            : ofFile(edit, options, caller);
    return new EditResult(
        outcome,
        caller.answers(),
        caller.files().written().keySet().stream().map(Path::toString).toList());
  }

  private static Outcome ofFile(Edit edit, EditOptions options, Caller caller) {
    if (options.sandbox || options.output != null) {
      throw UserError.usage(
          "this edits a file and not the ROM, so --sandbox and --output do not apply");
    }
    Draft none = caller.service(Workspace.class).draft(RomBytes.of(Bytes.EMPTY), caller, false);
    edit.run(none, caller);
    return new Outcome(
        List.of(),
        0,
        List.of(),
        0,
        false,
        List.of(),
        none.notes(),
        options.dryRun,
        null,
        null,
        null);
  }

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
