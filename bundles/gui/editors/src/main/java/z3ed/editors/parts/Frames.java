package z3ed.editors.parts;

import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;

/// Puts the parts of an editor together.
public final class Frames {
  private Frames() {}

  /// A list that starts `width` wide, and the rest of the room for `content`.
  public static JComponent beside(Chooser list, int width, JComponent content) {
    list.setBorder(BorderFactory.createEmptyBorder(6, 6, 0, 2));
    list.setPreferredSize(new Dimension(width, 0));
    content.setMinimumSize(new Dimension());
    return new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, list, content);
  }

  public static JPanel under(JComponent top, JComponent content) {
    var panel = new JPanel(new BorderLayout());
    panel.add(top, BorderLayout.NORTH);
    panel.add(content);
    return panel;
  }

  public static JPanel over(JComponent bottom, JComponent content) {
    var panel = new JPanel(new BorderLayout());
    panel.add(content);
    panel.add(bottom, BorderLayout.SOUTH);
    return panel;
  }
}
