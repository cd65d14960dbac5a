package z3ed.workbench.api;

import java.util.stream.Stream;
import javax.swing.JComponent;
import org.osgi.annotation.versioning.ConsumerType;

/// A service that adds a window to the workbench. It comes and goes with its plugin.
@ConsumerType
public interface Panel {
  Card card();

  /// Makes its contents, on the event thread, when it is first opened. They are dropped, with all
  /// that was asked of `view`, when another ROM is opened or the plugin goes.
  JComponent create(View view);

  /// Whether it can [reveal][View#onReveal] the entry of this path.
  default boolean shows(String entry) {
    return false;
  }

  /// What the Search field should offer for `text`. It runs off the event thread.
  default Stream<Match> search(String text, Job job) {
    return Stream.empty();
  }

  /// What the workbench knows of a panel before it is opened.
  ///
  /// @param name starts the ids of its widgets, and is on the button that opens it: `Overworld`
  /// @param title of its window: `Overworld Editor`
  /// @param menu the one that lists it: `View` or `Debug`
  /// @param order its place among the others, lowest first
  /// @param icon its strokes, as [Icons#of] takes them
  record Card(String name, String title, Dock dock, String menu, int order, String icon) {}

  /// Where a panel opens. Those of one dock are its tabs.
  enum Dock {
    CENTER,
    SIDE,
    BOTTOM
  }

  /// Something that a search found, and the entry that choosing it reveals.
  record Match(String text, String entry) {}
}
