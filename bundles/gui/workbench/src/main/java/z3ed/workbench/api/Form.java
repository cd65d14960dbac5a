package z3ed.workbench.api;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.Scrollable;
import javax.swing.text.JTextComponent;

/// Labelled fields, one under another. Each field is named after its label.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class Form extends JPanel implements Scrollable {
  private static final String COMMIT = "z3ed.commit";

  private static final String BUILT = "z3ed.built";
  private static final String SENT = "z3ed.sent";

  private int rows;

  public Form() {
    super(new GridBagLayout());
    setOpaque(false);
    clear();
  }

  public Form clear() {
    removeAll();
    add(new JLabel());
    setRows(0);
    revalidate();
    repaint();
    return this;
  }

  /// A filler takes the spare height, which keeps the rows at the top. It comes straight after
  /// them, since a layout spends time on empty rows too.
  private void setRows(int count) {
    rows = count;
    var rest = new GridBagConstraints();
    rest.gridx = 0;
    rest.gridy = count;
    rest.weighty = 1;
    ((GridBagLayout) getLayout()).setConstraints(getComponent(0), rest);
  }

  /// Takes the rows of `fresh`, a later form of the same thing. A widget that is still right stays,
  /// listeners and all, and so does what is being typed over a value that has not changed. So the
  /// result of one field's edit does not cut into the user's work on the next.
  public void become(Form fresh) {
    Component[] parts = fresh.getComponents();
    while (getComponentCount() > parts.length) {
      remove(parts.length);
    }
    // The first is the filler.
    for (int i = 1; i < parts.length; i++) {
      var part = (JComponent) parts[i];
      List<?> look = look(part);
      if (i < getComponentCount()) {
        var old = (JComponent) getComponent(i);
        if (look.equals(isBeingTyped(old) ? old.getClientProperty(BUILT) : look(old))) {
          old.putClientProperty(BUILT, look);
          continue;
        }
        remove(i);
      }
      part.putClientProperty(BUILT, look);
      add(part, ((GridBagLayout) fresh.getLayout()).getConstraints(part), i);
    }
    setRows(fresh.rows);
    revalidate();
    repaint();
  }

  private static boolean isBeingTyped(JComponent part) {
    return part instanceof JTextField field
        && field.getClientProperty(SENT) instanceof AtomicReference<?> sent
        && !field.getText().strip().equals(sent.get());
  }

  private static List<?> look(JComponent part) {
    return Arrays.asList(
        part.getClass(),
        Widgets.nameOf(part),
        switch (part) {
          case JLabel label -> label.getText();
          case JTextComponent field -> field.getText();
          case AbstractButton button -> List.of(button.getText(), button.isSelected());
          case JComboBox<?> combo -> combo.getSelectedItem();
          default -> part;
        });
  }

  public Form heading(String text) {
    JLabel heading = Widgets.heading(text);
    heading.setBorder(BorderFactory.createEmptyBorder(rows == 0 ? 0 : 10, 0, 0, 0));
    return wide(heading);
  }

  /// A row with no label.
  public Form wide(JComponent content) {
    add(content, cell(0, 2));
    setRows(rows + 1);
    return this;
  }

  public Form row(String label, JComponent field) {
    JLabel caption = Widgets.hint(label);
    caption.setLabelFor(field);
    add(caption, cell(0, 1));
    add(field, cell(1, 1));
    setRows(rows + 1);
    return this;
  }

  /// A value that cannot be edited.
  public Form show(String label, String value) {
    return row(label, Widgets.named("label:" + label, Widgets.text(value)));
  }

  /// A field whose text goes to `changed` at Enter, or when the focus leaves it, if it differs.
  public Form field(String label, String value, Consumer<String> changed) {
    var field = Widgets.named("input:" + label, new JTextField(value, 4));
    field.setCaretPosition(0);
    var sent = new AtomicReference<>(value);
    Runnable commit =
        () -> {
          String text = field.getText().strip();
          if (!text.equals(sent.getAndSet(text))) {
            changed.accept(text);
          }
        };
    field.putClientProperty(COMMIT, commit);
    field.putClientProperty(SENT, sent);
    field.addActionListener(_ -> commit.run());
    field.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            // After Tab, typing replaces the value.
            if (event.getCause().name().startsWith("TRAVERSAL")) {
              field.selectAll();
            }
          }

          @Override
          public void focusLost(FocusEvent event) {
            if (!event.isTemporary() && field.isShowing()) {
              commit.run();
            }
          }
        });
    return row(label, field);
  }

  /// Hands in what is typed in each [#field] within `root`, as if the focus had left it.
  public static void commitAll(JComponent root) {
    for (JComponent part : Widgets.within(root).toList()) {
      if (part.getClientProperty(COMMIT) instanceof Runnable commit && part.isShowing()) {
        commit.run();
      }
    }
  }

  public Form check(String label, boolean value, Consumer<Boolean> changed) {
    var box = new JCheckBox(label, value);
    box.addActionListener(_ -> changed.accept(box.isSelected()));
    return wide(box);
  }

  public <T> Form choice(String label, List<T> choices, T value, Consumer<T> changed) {
    var combo = Widgets.named("combo:" + label, new JComboBox<T>());
    choices.forEach(combo::addItem);
    combo.setSelectedItem(value);
    combo.addActionListener(_ -> changed.accept(combo.getItemAt(combo.getSelectedIndex())));
    return row(label, combo);
  }

  private GridBagConstraints cell(int column, int span) {
    var cell = new GridBagConstraints();
    cell.gridx = column;
    cell.gridy = rows;
    cell.gridwidth = span;
    cell.weightx = column + span == 2 ? 1 : 0;
    cell.fill = GridBagConstraints.HORIZONTAL;
    cell.anchor = GridBagConstraints.BASELINE_LEADING;
    cell.insets = new Insets(3, 0, 3, column + span == 2 ? 0 : 10);
    return cell;
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return 16;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
