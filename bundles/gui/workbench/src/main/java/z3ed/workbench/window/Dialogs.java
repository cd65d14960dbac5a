package z3ed.workbench.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.AWTEvent;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.RenderingHints;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;

/// Questions, each on a layer that dims the window and keeps input from it.
public final class Dialogs {
  private static final int NARROWEST = 480;

  private final JLayeredPane pane;

  public Dialogs(JRootPane root) {
    pane = root.getLayeredPane();
  }

  public boolean isAsking() {
    return pane.getComponentCountInLayer(JLayeredPane.MODAL_LAYER) > 0;
  }

  /// Returns what closes it.
  public Runnable ask(Dialog dialog) {
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    var card = Widgets.window(dialog.title(), dialog.title(), new JPanel(new BorderLayout(0, 14)));
    card.putClientProperty(
        FlatClientProperties.STYLE, "border: 18,20,16,20,$Component.borderColor,1,12");
    card.setOpaque(false);
    card.setFocusCycleRoot(true);
    var layer = Widgets.modal(new Layer(card));
    Runnable close =
        () -> {
          pane.remove(layer);
          pane.repaint();
          if (focused != null) {
            focused.requestFocusInWindow();
          }
        };
    JLabel title = new JLabel(dialog.title());
    title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h3");
    card.add(title, BorderLayout.NORTH);
    card.add(dialog.content());
    List<JButton> buttons = dialog.choices().stream().map(choice -> button(choice, close)).toList();
    if (buttons.isEmpty()) {
      Widgets.shortcut(card, "ESCAPE", close);
    } else {
      var row = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
      buttons.forEach(row::add);
      buttons.getLast().putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
      card.add(row, BorderLayout.SOUTH);
      Widgets.shortcut(card, "ESCAPE", () -> buttons.getFirst().doClick(0));
      Widgets.shortcut(card, "ENTER", () -> buttons.getLast().doClick(0));
      buttons.forEach(button -> Widgets.shortcut(button, "ENTER", () -> button.doClick(0)));
    }
    pane.add(layer, JLayeredPane.MODAL_LAYER, 0);
    layer.setSize(pane.getSize());
    pane.revalidate();
    pane.repaint();
    Widgets.focus(
        Widgets.within(card)
            .filter(part -> part instanceof JTextField field && field.isEditable())
            .findFirst()
            .orElse(buttons.isEmpty() ? card : buttons.getLast()));
    return close;
  }

  private static JButton button(Dialog.Choice choice, Runnable close) {
    JButton button =
        Widgets.button(
            choice.label(),
            () -> {
              close.run();
              choice.action().run();
            });
    JTextComponent needed = choice.needs();
    if (needed != null) {
      Runnable check = () -> button.setEnabled(!needed.getText().isBlank());
      Widgets.onTyping(needed, check);
      check.run();
    }
    return button;
  }

  @SuppressWarnings("serial") // Nothing serialises a widget.
  private static final class Layer extends JComponent {
    private final JComponent card;

    Layer(JComponent card) {
      this.card = card;
      add(card);
      enableEvents(
          AWTEvent.MOUSE_EVENT_MASK
              | AWTEvent.MOUSE_MOTION_EVENT_MASK
              | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
    }

    /// Twice, as a text that wraps knows its height only once it has a width.
    @Override
    public void doLayout() {
      int width = Math.min(getWidth() - 40, Math.max(NARROWEST, card.getPreferredSize().width));
      card.setSize(width, getHeight());
      Widgets.within(card).forEach(JComponent::doLayout);
      Widgets.within(card).forEach(JComponent::invalidate);
      int height = Math.min(getHeight() - 40, card.getPreferredSize().height);
      card.setBounds((getWidth() - width) / 2, (getHeight() - height) * 2 / 5, width, height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      var g = (Graphics2D) graphics.create();
      g.setColor(new Color(0, 0, 0, 110));
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      g.setColor(card.getBackground());
      g.fillRoundRect(card.getX(), card.getY(), card.getWidth(), card.getHeight(), 12, 12);
      g.dispose();
    }
  }
}
