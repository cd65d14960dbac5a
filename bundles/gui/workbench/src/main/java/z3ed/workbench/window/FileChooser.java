package z3ed.workbench.window;

import java.awt.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;

/// Asks for files, starting where the last one was.
public final class FileChooser {
  private final Dialogs dialogs;
  private final Predicate<Path> writable;
  private final Invocation caller;
  private Path folder;

  /// @param writable sees each file that is chosen to be written, and may refuse it
  public FileChooser(Dialogs dialogs, Invocation caller, Predicate<Path> writable) {
    this.writable = writable;
    this.dialogs = dialogs;
    this.caller = caller;
    folder = caller.cwd();
  }

  public void startIn(Path place) {
    folder = place;
  }

  /// As [Workbench#chooseFile].
  public void choose(String title, @Nullable String suggested, Consumer<Path> chosen) {
    // It would otherwise rename a file at a slow double click.
    UIManager.put("FileChooser.readOnly", true);
    var chooser = new JFileChooser(folder.toFile());
    chooser.setPreferredSize(new Dimension(720, 400));
    // Its own buttons and keys need a display.
    chooser.setControlButtonsAreShown(false);
    SwingUtilities.replaceUIInputMap(chooser, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
    var name =
        (JTextField)
            Widgets.within(chooser).filter(JTextField.class::isInstance).findFirst().orElseThrow();
    Widgets.named("input:File name", name).setText(suggested);
    Runnable approve =
        () -> {
          folder = chooser.getCurrentDirectory().toPath();
          String typed = name.getText().strip();
          Path file = typed.startsWith("~/") ? caller.path(typed) : folder.resolve(typed);
          if (Files.isDirectory(file)) {
            folder = file.normalize();
            choose(title, suggested, chosen);
          } else if (suggested == null) {
            chosen.accept(file);
          } else if (writable.test(file)) {
            confirm(file, chosen);
          }
        };
    var verb = new Dialog.Choice(suggested == null ? "Open" : "Write", approve, name);
    Runnable close = dialogs.ask(new Dialog(title, chooser, List.of(Dialog.CANCEL, verb)));
    // A double click on a file.
    chooser.addActionListener(_ -> {
      close.run();
      approve.run();
    });
  }

  private void confirm(Path file, Consumer<Path> chosen) {
    if (!Files.exists(file)) {
      chosen.accept(file);
      return;
    }
    var _ =
        dialogs.ask(
            Dialog.confirm(
                "Replace File", file + " exists already.", "Replace", () -> chosen.accept(file)));
  }
}
