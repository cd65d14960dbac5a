package z3ed.editors.parts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JToolBar;
import z3ed.api.UserError;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.api.Workbench;

/// Asks for a file, and runs an export or import command with it.
public final class Transfers {
  private static final int MOST_HINTS = 5;

  /// An option that is offered, as a button, when an import fails with an error that names it.
  public record Remedy(String label, String option, List<String> value) {}

  private Transfers() {}

  /// Puts `button:Import` and `button:Export` at the far end of `bar`.
  public static void buttons(JToolBar bar, Runnable bring, Runnable export) {
    bar.add(Box.createHorizontalGlue());
    bar.add(Widgets.named("button:Import", Widgets.button("Import…", bring)));
    bar.add(Widgets.named("button:Export", Widgets.button("Export…", export)));
  }

  /// `command` lacks only its `--to`.
  public static void export(
      Workbench workbench, String title, String suggested, Object... command) {
    workbench.chooseFile(
        title,
        suggested,
        file ->
            workbench
                // In turn with the edits, so that the file has the last of them.
                .act(job -> {
                  job.keep(file, name -> job.run(with(List.of(command), "--to=" + name).toArray()));
                  return file;
                })
                .then(_ -> workbench.tell("Wrote " + file)));
  }

  /// `command` lacks only its `--from`.
  public static void bring(
      Workbench workbench, String title, List<Remedy> remedies, Object... command) {
    workbench.chooseFile(
        title, null, file -> attempt(workbench, title, file, remedies, List.of(command)));
  }

  private static void attempt(
      Workbench workbench, String title, Path file, List<Remedy> remedies, List<Object> command) {
    workbench
        .edit(
            "Import " + file.getFileName(),
            job -> job.run(with(command, "--from=" + job.lend(file)).toArray()))
        .then(changed -> {
          if (!changed) {
            workbench.tell(file.getFileName() + " is the same as what the ROM has");
          }
        })
        .failed(error -> {
          String said = error.getMessage() + "\n" + String.join("\n", error.hints());
          var choices = new ArrayList<>(List.of(Dialog.CANCEL));
          for (Remedy remedy : remedies) {
            if (said.contains(remedy.option()) && !command.contains(remedy.option())) {
              List<Object> again = with(with(command, remedy.option()), remedy.value().toArray());
              choices.add(
                  new Dialog.Choice(
                      remedy.label(), () -> attempt(workbench, title, file, remedies, again)));
            }
          }
          if (choices.size() == 1) {
            workbench.fail(error);
          } else {
            workbench.ask(
                new Dialog(
                    title, Widgets.named("label:Reason", Widgets.text(reason(error))), choices));
          }
        });
  }

  /// The buttons stand in for the hints that name an option.
  private static String reason(UserError error) {
    return Stream.concat(
            Stream.of(error.getMessage()),
            error.hints().stream().filter(hint -> !hint.contains("--")).limit(MOST_HINTS))
        .collect(Collectors.joining("\n"));
  }

  private static List<Object> with(List<Object> command, Object... more) {
    return Stream.concat(command.stream(), Stream.of(more)).toList();
  }
}
