package z3ed.workbench.window;

import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import z3ed.workbench.api.Lines;

/// A part that takes the spare room, and beside or under it one that can be put away.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class Split extends JSplitPane {
  private static final int DIVIDER = 5;

  private final JComponent extra;

  Split(int orientation, JComponent main, JComponent extra, int size) {
    super(orientation, true, main, extra);
    this.extra = extra;
    main.setMinimumSize(new Dimension(240, 160));
    // A split serves its first part first, so what that would like must not squeeze the other.
    main.setPreferredSize(main.getMinimumSize());
    extra.setMinimumSize(new Dimension(160, 100));
    extra.setPreferredSize(new Dimension(size, size));
    extra.setBorder(orientation == VERTICAL_SPLIT ? Lines.above() : new Lines(0, 1, 0, 0));
    extra.setVisible(false);
    setDividerSize(0);
    setResizeWeight(1);
  }

  void setOpen(boolean open) {
    if (open != extra.isVisible()) {
      if (!open && extra.getWidth() > 0) {
        extra.setPreferredSize(extra.getSize());
      }
      extra.setVisible(open);
      setDividerSize(open ? DIVIDER : 0);
      resetToPreferredSizes();
    }
  }
}
