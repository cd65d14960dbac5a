package z3ed.workbench.api;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SizeRequirements;

/// Lays widgets out from the left, in as many rows as they need. Swing's box layout cuts off those
/// that do not fit in one, with no way to reach them.
public final class Rows implements LayoutManager {
  private final int gap;
  private int lastCount = 1;

  /// @param gap the pixels between two widgets, and between two rows
  public Rows(int gap) {
    this.gap = gap;
  }

  @Override
  public Dimension preferredLayoutSize(Container bar) {
    Insets edge = bar.getInsets();
    int width = spaced(shown(bar).mapToInt(widget -> widget.getPreferredSize().width));
    int height = spaced(rows(bar).stream().mapToInt(Rows::height));
    return new Dimension(edge.left + width + edge.right, edge.top + height + edge.bottom);
  }

  @Override
  public Dimension minimumLayoutSize(Container bar) {
    return new Dimension(0, preferredLayoutSize(bar).height);
  }

  @Override
  public void layoutContainer(Container bar) {
    Insets edge = bar.getInsets();
    List<List<Component>> rows = rows(bar);
    int top = edge.top + Math.max(0, bar.getHeight() - preferredLayoutSize(bar).height) / 2;
    for (List<Component> row : rows) {
      int height = height(row);
      var lefts = new int[row.size()];
      var widths = new int[row.size()];
      SizeRequirements[] wishes = row.stream().map(Rows::widths).toArray(SizeRequirements[]::new);
      SizeRequirements.calculateTiledPositions(
          room(bar) - gap * (row.size() - 1), null, wishes, lefts, widths);
      for (int i = 0; i < row.size(); i++) {
        int own = Math.min(height, row.get(i).getMaximumSize().height);
        row.get(i)
            .setBounds(edge.left + lefts[i] + i * gap, top + (height - own) / 2, widths[i], own);
      }
      top += height + gap;
    }
    // The bar's ancestors asked for its height before it had its width.
    if (rows.size() != lastCount) {
      lastCount = rows.size();
      EventQueue.invokeLater(bar::revalidate);
    }
  }

  private int spaced(IntStream sizes) {
    return sizes.reduce((sum, size) -> sum + gap + size).orElse(0);
  }

  private List<List<Component>> rows(Container bar) {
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
      left -= least + gap;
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
