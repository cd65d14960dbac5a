package z3ed.workbench.parts;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;

/// Components one under another, each as wide as the stack and as high as its text then needs.
/// Swing's own layouts ask for a height before they give a width.
@SuppressWarnings({"serial", "this-escape"}) // As any widget.
public class Stack extends JPanel implements Scrollable {
  private static final int USUAL_WIDTH = 420;
  private final int gap;
  private int heightAskedFor;

  public Stack(int gap, JComponent... parts) {
    super(null);
    this.gap = gap;
    setOpaque(false);
    for (JComponent part : parts) {
      add(part);
    }
  }

  public final Stack padded(int above, int beside) {
    setBorder(BorderFactory.createEmptyBorder(above, beside, above, beside));
    return this;
  }

  public final void clear() {
    removeAll();
    revalidate();
    repaint();
  }

  @Override
  public final Dimension getPreferredSize() {
    heightAskedFor = arrange();
    return new Dimension(USUAL_WIDTH, heightAskedFor);
  }

  @Override
  public final Dimension getMinimumSize() {
    return new Dimension(0, getPreferredSize().height);
  }

  @Override
  public final void doLayout() {
    if (arrange() != heightAskedFor) {
      // The parent went by the height for another width.
      heightAskedFor = arrange();
      SwingUtilities.invokeLater(this::revalidate);
    }
  }

  /// Returns the height.
  private int arrange() {
    Insets edge = getInsets();
    int width = Math.max(1, (getWidth() > 0 ? getWidth() : USUAL_WIDTH) - edge.left - edge.right);
    int top = edge.top;
    int space = 0;
    for (Component part : getComponents()) {
      if (part.isVisible()) {
        if (part.getWidth() != width || part.getHeight() == 0) {
          part.setSize(width, Short.MAX_VALUE);
        }
        part.setBounds(edge.left, top + space, width, part.getPreferredSize().height);
        top += space + part.getHeight();
        space = gap;
      }
    }
    return top + edge.bottom;
  }

  @Override
  public final Dimension getPreferredScrollableViewportSize() {
    return new Dimension(USUAL_WIDTH, Math.min(USUAL_WIDTH, getPreferredSize().height));
  }

  @Override
  public final int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return 16;
  }

  @Override
  public final int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public final boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public final boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
