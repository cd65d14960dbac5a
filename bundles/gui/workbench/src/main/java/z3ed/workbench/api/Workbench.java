package z3ed.workbench.api;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// A running workbench. It holds a working copy of one ROM, which reaches the file only at Save.
///
/// Work on the ROM runs off the event thread, as a [Job], and may be started from any thread. The
/// rest is for the event thread, unless it says otherwise.
@ProviderType
public interface Workbench {
  /// Runs `work` on the ROM as it is shown, beside other work. It cannot edit.
  <T extends @Nullable Object> Task<T> read(Function<Job, T> work);

  /// Runs `work` after the edits before it. All that it changes is one step to undo, or nothing if
  /// it throws.
  Task<Boolean> edit(String description, Consumer<Job> work);

  /// Runs `work`, whose [commands][Job#command] may write the ROM's file, in turn with the edits.
  /// Then the working copy follows the file.
  <T extends @Nullable Object> Task<T> act(Function<Job, T> work);

  /// As [#read], for what may take minutes, such as a model's reply. It has a thread of its own,
  /// and the workbench counts as idle meanwhile.
  <T extends @Nullable Object> Task<T> spawn(Function<Job, T> work);

  /// Does what the Save button does, with its questions. `then` runs once all is saved.
  void save(Runnable then);

  /// The open ROM's file. Any thread may ask.
  Optional<Path> romFile();

  /// Whether there are edits to save. Any thread may ask.
  boolean isDirty();

  /// Opens the panel of that name or title, and brings it to the front.
  void open(String panel);

  /// Marks the button of the panel of that name with `text`, such as a count of what is unread. An
  /// empty text takes the mark away.
  void setBadge(String panel, String text);

  /// Gives the whole window to the centre, or gives the other docks their places back.
  void setMaximized(boolean maximized);

  boolean isMaximized();

  /// Opens the panel that shows an entry, at a place within it as a [Change] gives that, or "".
  /// False if no panel does.
  boolean reveal(String entry, String at);

  /// Shows `rom` in every view in place of the working copy, under a banner with `title`, until the
  /// user or [#endPreview] ends that. Edits are refused meanwhile.
  void preview(String title, RomBytes rom);

  void endPreview();

  boolean isPreviewing();

  /// Puts a line in the status bar. Any thread may.
  void tell(String text);

  /// Shows an error until the next edit, and counts it among the [#failures].
  void fail(UserError error);

  /// Shows a dialog over the window, and returns at once.
  void ask(Dialog dialog);

  /// Asks for a file to read, or with a `suggested` name one to write, which it confirms replacing.
  void chooseFile(String title, @Nullable String suggested, Consumer<Path> chosen);

  /// All that is on screen. Panels and dialogs are components within it, marked by [Widgets].
  JRootPane root();

  /// The panel in front at the centre.
  Optional<JComponent> activeEditor();

  /// How many tasks have not finished, their callbacks included. Any thread may ask.
  int pending();

  /// Off the event thread: waits until nothing is [#pending] and all is laid out. False if that
  /// takes too long.
  boolean awaitIdle(Duration patience);

  /// The errors shown so far. Any thread may ask.
  Failures failures();

  Launch launch();

  /// Writes a line to standard error, if `--log-level` lets it. Any thread may.
  void log(System.Logger.Level level, String text);

  /// Off the event thread: waits until the user has closed the workbench.
  void awaitClosed();

  /// Off the event thread: closes it with no question. Unsaved edits are dropped.
  void close();

  /// How many errors were shown, and the last one's text.
  record Failures(int count, String last) {}
}
