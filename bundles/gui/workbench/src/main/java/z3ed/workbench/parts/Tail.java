package z3ed.workbench.parts;

import javax.swing.BoundedRangeModel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/// Keeps a pane whose content grows scrolled to its end, unless the person has scrolled up.
public final class Tail {
  private boolean following = true;
  private int lastTop;

  public Tail(JScrollPane pane) {
    BoundedRangeModel scroll = pane.getVerticalScrollBar().getModel();
    scroll.addChangeListener(_ -> {
      int end = scroll.getMaximum() - scroll.getExtent();
      // Scrolling up leaves the end, and coming back to it follows again.
      following = scroll.getValue() >= end || (following && scroll.getValue() >= lastTop);
      lastTop = scroll.getValue();
      if (following && lastTop < end) {
        SwingUtilities.invokeLater(() -> scroll.setValue(scroll.getMaximum()));
      }
    });
  }

  public void follow() {
    following = true;
    lastTop = 0;
  }

  public void leave() {
    following = false;
  }
}
