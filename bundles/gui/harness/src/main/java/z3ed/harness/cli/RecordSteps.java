package z3ed.harness.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.harness.script.Recording;
import z3ed.workbench.api.Workbench;

@Verb("agent test record")
@OwnProcess
@Command(
    description =
        "Open the workbench, and keep your clicks and keys as a script until you close it.",
    footer = {
      "",
      "It is the real ROM that opens, so Save changes it. A replay should start from the ROM as it was before."
    })
public final class RecordSteps implements Action<RecordSteps.Recorded> {
  @Option(
      names = "--suite",
      required = true,
      paramLabel = "FILE",
      description = "The script to write: .jsonl, or .json for yaze's form.")
  Path file;

  @Option(names = "--force", description = "Replace an earlier recording, at the first step.")
  boolean force;

  record Recorded(String file, int steps) implements Report {
    @Override
    public String text() {
      return steps == 0
          ? "No step was taken, so nothing was written."
          : Text.oneLine("Recorded %s in %s.".formatted(Numbers.count(steps, "step"), file))
              + "\nReplay them:  z3ed agent test replay %s --launch --watch"
                  .formatted(Text.oneLine(Words.quote(file)));
    }
  }

  @Override
  public Recorded run(Invocation caller) {
    var recording = new Recording(file, "", "");
    if (file.toFile().length() > 0 && !force) {
      throw new UserError(file + " is there already")
          .hint("choose another name, or replace it with --force");
    }
    Workbench workbench = open(caller);
    try (var _ = new Minutes(workbench, recording)) {
      String notice = "Recording to %s. Close the window to finish.".formatted(file);
      workbench.tell(notice);
      Reporting.tell(caller, Text.oneLine(notice));
      workbench.awaitClosed();
    }
    return new Recorded(file.toString(), recording.size());
  }

  private static Workbench open(Invocation caller) {
    try {
      return OwnWorkbench.launch(
          caller, OwnWorkbench.inPlace(caller, caller.currentRom().orElse(null), false));
    } catch (UserError e) {
      // The workbench's own hint is to go without a display, which a person cannot.
      throw e.hints().stream().anyMatch(hint -> hint.contains("--headless"))
          ? new UserError(e.getMessage())
              .hint("with no display, `z3ed agent test --prompt TEXT --dry-run` writes steps")
          : e;
    }
  }
}
