package z3ed.editors.parts;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import z3ed.workbench.api.Widgets;

/// Puts the parts of an editor together.
public final class Frames {
  private static final int LEAST_BESIDE_PREVIEW = 320;

  private Frames() {}

  /// A list that starts `width` wide, and the rest of the room for `content`.
  public static JComponent beside(Chooser list, int width, JComponent content) {
    list.setBorder(BorderFactory.createEmptyBorder(6, 6, 0, 2));
    list.setPreferredSize(new Dimension(width, 0));
    // Where the room is short, a split pane starts from the least that each side needs.
    list.setMinimumSize(new Dimension(Math.min(width, 140), 0));
    content.setMinimumSize(new Dimension());
    return new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, list, content);
  }

  /// A `preview` that is `width` wide: beside `content`, or under it where that would be squeezed.
  public static JComponent withPreview(JComponent content, JComponent preview, int width) {
    content.setMinimumSize(new Dimension());
    content.setPreferredSize(new Dimension());
    preview.setPreferredSize(new Dimension(width, 0));
    var both = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, content, preview);
    both.setResizeWeight(1);
    both.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            boolean narrow = both.getWidth() < LEAST_BESIDE_PREVIEW + width;
            int way = narrow ? JSplitPane.VERTICAL_SPLIT : JSplitPane.HORIZONTAL_SPLIT;
            if (way != both.getOrientation()) {
              both.setOrientation(way);
              both.setResizeWeight(narrow ? 0.5 : 1);
              both.setDividerLocation(
                  narrow ? both.getHeight() / 2 : both.getWidth() - both.getDividerSize() - width);
            }
          }
        });
    return both;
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

  /// Lets `widget` be narrower than its text, so that a long name does not widen its form.
  public static JComponent narrow(JComponent widget) {
    var size = new Dimension(60, widget.getPreferredSize().height);
    widget.setPreferredSize(size);
    widget.setMinimumSize(size);
    return widget;
  }

  /// Runs `rebuild`, and gives the keys to the widget of `form` that is named as the one that had
  /// them.
  public static void keepingFocus(JComponent form, Runnable rebuild) {
    Optional<String> focused =
        Widgets.within(form).filter(JComponent::isFocusOwner).findFirst().flatMap(Widgets::nameOf);
    rebuild.run();
    Widgets.within(form)
        .filter(widget -> focused.isPresent() && Widgets.nameOf(widget).equals(focused))
        .forEach(Widgets::focus);
  }
}
