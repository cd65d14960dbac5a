package z3ed.workbench.api;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SizeRequirements;

/// Lays a toolbar out in as many rows as its widgets need. Swing's own layout cuts off those that
/// do not fit in one, with no way to reach them.
final class Rows implements LayoutManager {
  private int lastBottom;

  @Override
  public Dimension preferredLayoutSize(Container bar) {
    Insets edge = bar.getInsets();
    int height = edge.top + edge.bottom + rows(bar).stream().mapToInt(Rows::height).sum();
    int width = shown(bar).mapToInt(widget -> widget.getPreferredSize().width).sum();
    return new Dimension(edge.left + width + edge.right, height);
  }

  @Override
  public Dimension minimumLayoutSize(Container bar) {
    return new Dimension(0, preferredLayoutSize(bar).height);
  }

  @Override
  public void layoutContainer(Container bar) {
    Insets edge = bar.getInsets();
    int top = edge.top;
    for (List<Component> row : rows(bar)) {
      int height = height(row);
      var lefts = new int[row.size()];
      var widths = new int[row.size()];
      SizeRequirements[] wishes = row.stream().map(Rows::widths).toArray(SizeRequirements[]::new);
      SizeRequirements.calculateTiledPositions(room(bar), null, wishes, lefts, widths);
      for (int i = 0; i < row.size(); i++) {
        int own = Math.min(height, row.get(i).getMaximumSize().height);
        row.get(i).setBounds(edge.left + lefts[i], top + (height - own) / 2, widths[i], own);
      }
      top += height;
    }
    // The bar's ancestors asked for its height before it had its width.
    if (top != lastBottom) {
      lastBottom = top;
      EventQueue.invokeLater(bar::revalidate);
    }
  }

  private static List<List<Component>> rows(Container bar) {
    int room = room(bar) > 0 ? room(bar) : Integer.MAX_VALUE;
    var rows = new ArrayList<List<Component>>();
    int left = 0;
    List<Component> widgets = shown(bar).toList();
    for (int i = 0; i < widgets.size(); i++) {
      Component widget = widgets.get(i);
      int least = widget.getMinimumSize().width;
      // A label stays with what it names.
      Component next = widgets.get(Math.min(i + 1, widgets.size() - 1));
      int named =
          widget instanceof JLabel && !(next instanceof JLabel) ? next.getMinimumSize().width : 0;
      if (rows.isEmpty() || least + named > left) {
        rows.add(new ArrayList<>());
        left = room;
      }
      rows.getLast().add(widget);
      left -= least;
    }
    return rows;
  }

  private static Stream<Component> shown(Container bar) {
    return Stream.of(bar.getComponents()).filter(Component::isVisible);
  }

  private static int room(Container bar) {
    return bar.getWidth() - bar.getInsets().left - bar.getInsets().right;
  }

  private static int height(List<Component> row) {
    return row.stream().mapToInt(widget -> widget.getPreferredSize().height).max().orElse(0);
  }

  private static SizeRequirements widths(Component widget) {
    return new SizeRequirements(
        widget.getMinimumSize().width,
        widget.getPreferredSize().width,
        widget.getMaximumSize().width,
        0);
  }

  @Override
  public void addLayoutComponent(String name, Component widget) {}

  @Override
  public void removeLayoutComponent(Component widget) {}
}
