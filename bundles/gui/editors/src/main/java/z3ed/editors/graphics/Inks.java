package z3ed.editors.graphics;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import javax.swing.UIManager;
import z3ed.workbench.api.Widgets;

/// A button for each value that a pixel of the sheet can have, in the colour that it is shown in.
final class Inks {
  private static final int MOST = 16;

  private final List<JToggleButton> buttons = new ArrayList<>();
  private int value = 1;

  Inks() {
    var group = new ButtonGroup();
    for (int i = 0; i < MOST; i++) {
      int own = i;
      var button = Widgets.named("button:Value" + i, new JToggleButton());
      button.setToolTipText(i == 0 ? "Value 0, which is transparent" : "Value " + i);
      button.setFocusable(false);
      button.setVisible(false);
      button.setMargin(new Insets(1, 0, 1, 0));
      button.addActionListener(_ -> choose(own));
      group.add(button);
      buttons.add(button);
    }
    choose(value);
  }

  void addTo(JComponent bar) {
    buttons.forEach(bar::add);
  }

  int value() {
    return value;
  }

  /// One that the sheet does not have is ignored.
  void choose(int next) {
    if (next == value || buttons.get(next).isVisible()) {
      value = next;
      buttons.get(next).setSelected(true);
    }
  }

  /// `rgb` has a colour for each value.
  void show(List<Integer> rgb) {
    for (int i = 0; i < MOST; i++) {
      buttons.get(i).setVisible(i < rgb.size());
      buttons.get(i).setIcon(i < rgb.size() ? new Chip(new Color(rgb.get(i))) : null);
    }
    choose(Math.min(value, rgb.size() - 1));
  }

  private record Chip(Color color) implements Icon {
    private static final int SIDE = 22;

    @Override
    public void paintIcon(Component button, Graphics g, int x, int y) {
      boolean chosen = ((JToggleButton) button).isSelected();
      g.setColor(UIManager.getColor(chosen ? "Label.foreground" : "Component.borderColor"));
      int inset = chosen ? 0 : 2;
      g.fillRect(x + inset, y + inset, SIDE - 2 * inset, SIDE - 2 * inset);
      g.setColor(color);
      g.fillRect(x + 3, y + 3, SIDE - 6, SIDE - 6);
    }

    @Override
    public int getIconWidth() {
      return SIDE;
    }

    @Override
    public int getIconHeight() {
      return SIDE;
    }
  }
}
