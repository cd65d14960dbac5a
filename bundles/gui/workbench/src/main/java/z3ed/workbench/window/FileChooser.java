package z3ed.workbench.window;

import java.awt.Dimension;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;

/// Asks for files, starting where the last one was.
public final class FileChooser {
  private final Dialogs dialogs;
  private Path folder;

  public FileChooser(Dialogs dialogs, Path folder) {
    this.dialogs = dialogs;
    this.folder = folder;
  }

  public void startIn(Path place) {
    folder = place;
  }

  /// As [Workbench#chooseFile].
  public void choose(String title, @Nullable String suggested, Consumer<Path> chosen) {
    // It would otherwise rename a file at a slow double click.
    UIManager.put("FileChooser.readOnly", true);
    var chooser = new JFileChooser(folder.toFile());
    chooser.setPreferredSize(new Dimension(720, 440));
    if (suggested != null) {
      chooser.setDialogType(JFileChooser.SAVE_DIALOG);
      chooser.setApproveButtonText("Write");
      chooser.setSelectedFile(new File(suggested));
    }
    Widgets.within(chooser)
        .filter(JTextField.class::isInstance)
        .map(field -> Widgets.named("input:File name", (JTextField) field))
        // Enter would go to the default button of a window, and this is none.
        .forEach(field -> field.addActionListener(chooser.getActionMap().get("approveSelection")));
    Runnable close = dialogs.ask(new Dialog(title, chooser, List.of()));
    Runnable approve =
        () -> {
          Path file = chooser.getSelectedFile().toPath();
          folder = chooser.getCurrentDirectory().toPath();
          if (suggested == null || Files.notExists(file)) {
            chosen.accept(file);
          } else {
            var _ =
                dialogs.ask(
                    Dialog.confirm(
                        "Replace File",
                        "%s exists already.".formatted(file),
                        "Replace",
                        () -> chosen.accept(file)));
          }
        };
    chooser.addActionListener(event -> {
      close.run();
      if (event.getActionCommand().equals(JFileChooser.APPROVE_SELECTION)) {
        approve.run();
      }
    });
  }
}
