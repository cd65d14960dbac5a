package z3ed.workbench.api;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.osgi.annotation.versioning.ProviderType;

/// The workbench, for one [Panel] or [Extension]. What is asked for here ends when that goes.
@ProviderType
public interface View extends Workbench {
  /// Keeps a panel in step with the ROM: reads with `work` and passes the result to `show`, now and
  /// after each change, while the panel is showing. Only one read runs at a time, and changes
  /// meanwhile make one more.
  ///
  /// @param work gives the read, on the event thread, so that it can take the panel's state along
  /// @return makes it read again, for when the panel wants something else shown
  <T> Runnable watch(Supplier<Function<Job, T>> work, Consumer<T> show);

  /// Runs `work` off the event thread about twice a second, to notice what other processes did.
  void onTick(Consumer<Job> work);

  /// `listener` gets the entry and the place within it from [Workbench#reveal].
  void onReveal(BiConsumer<String, String> listener);

  /// `listener` runs on the event thread before Save, undo, closing and a signal's end. It starts
  /// the edit for what the user has typed and the panel still holds back.
  void onFlush(Runnable listener);

  /// Whether the panel has typed text that the working copy lacks. That counts as unsaved.
  void setHolding(boolean holding);

  /// `listener` runs on the event thread when the panel or extension goes.
  void onClose(Runnable listener);

  /// What the Properties window holds while this panel is the editor in front.
  void properties(JComponent form);

  /// Adds an item to `File`, `Edit`, `View`, `Debug` or `Help`. Any thread may.
  void menuItem(String menu, String label, Runnable action);

  /// Adds a tab to the Preferences, made each time that they open. Any thread may.
  void preferences(String tab, Supplier<JComponent> page);

  /// Whether its window is open and in front of its dock. Any thread may ask.
  boolean isShowing();
}
