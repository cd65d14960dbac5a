package z3ed.editors.dungeon;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import z3ed.workbench.api.Fonts;
import z3ed.workbench.api.Widgets;

/// What the room holds, in step with the selection. Objects are in the order of drawing.
final class ContentsList {
  private record Row(Thing thing, String text) {
    @Override
    public String toString() {
      return text;
    }
  }

  private final Stage stage;
  private final JList<Row> list = Widgets.named("list:Contents", new JList<>());
  private List<Row> rows = List.of();
  private int room;
  private boolean quiet;

  /// `chosen` hears of the user's choices, once they are selected.
  ContentsList(Stage stage, Consumer<Thing> chosen) {
    this.stage = stage;
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new Renderer());
    // The rows then take the list's width, and a long one is cut short.
    list.setFixedCellWidth(1);
    list.addListSelectionListener(_ -> {
      Row row = list.getSelectedValue();
      if (quiet) {
        return;
      } else if (row == null) {
        stage.deselect();
      } else {
        stage.select(row.thing);
        chosen.accept(row.thing);
      }
    });
    stage.onChange(this::show);
  }

  JComponent component() {
    var panel = new JPanel(new BorderLayout(0, 6));
    panel.setBorder(BorderFactory.createEmptyBorder(4, 8, 8, 8));
    panel.add(Widgets.heading("In this room"), BorderLayout.NORTH);
    panel.add(Widgets.scrolling(list));
    return panel;
  }

  private void show() {
    List<Row> now =
        stage.contents().stream()
            .flatMap(contents -> contents.things().stream())
            .sorted(Comparator.comparing(Thing::kind).reversed())
            .map(thing ->
                new Row(
                    thing,
                    (thing.kind() == Kind.POT ? "under pot: " : "")
                        + stage.names().describe(thing)))
            .toList();
    quiet = true;
    if (!now.equals(rows)) {
      rows = now;
      list.setListData(rows.toArray(Row[]::new));
    }
    int id = stage.contents().map(Contents::id).orElse(room);
    if (id != room) {
      room = id;
      list.ensureIndexIsVisible(0);
    }
    int index = rows.stream().map(Row::thing).toList().indexOf(stage.selected().orElse(null));
    if (index < 0) {
      list.clearSelection();
    } else if (index != list.getSelectedIndex()) {
      list.setSelectedIndex(index);
      list.ensureIndexIsVisible(index);
    }
    quiet = false;
  }

  @SuppressWarnings("serial") // Nothing serialises a widget.
  private static final class Renderer extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> list, Object value, int index, boolean selected, boolean focused) {
      super.getListCellRendererComponent(list, value, index, selected, focused);
      if (value instanceof Row(Thing thing, String text)) {
        setIcon(new Swatch(thing));
        setToolTipText("%s %d: %s".formatted(thing.kind().noun, thing.index(), text));
      }
      return this;
    }
  }

  /// The colour of a thing's marks, with an object's layer in it.
  private record Swatch(Thing thing) implements Icon {
    private static final int SIDE = 13;

    @Override
    public void paintIcon(Component c, Graphics graphics, int x, int y) {
      var g = (Graphics2D) graphics.create();
      g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      g.setColor(thing.kind().color());
      g.fillRoundRect(x, y, SIDE, SIDE, 5, 5);
      if (thing.kind() == Kind.OBJECT) {
        String layer = Integer.toString(thing.layer());
        g.setColor(Color.BLACK);
        g.setFont(Fonts.of((JComponent) c, Font.PLAIN, 10));
        g.drawString(layer, x + (SIDE - g.getFontMetrics().stringWidth(layer)) / 2f, y + 10.5f);
      }
      g.dispose();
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
