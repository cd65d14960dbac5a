package z3ed.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.document.Document;
import z3ed.workbench.document.Jobs.Lane;
import z3ed.workbench.document.Running;

/// The toolbar's field that finds panels, and whatever they can show.
final class Search {
  private static final int MOST_OF_A_PANEL = 30;

  private final Bench bench;
  private final JTextField field = Widgets.named("input:Search", new JTextField(26));
  private final JList<Hit> list = Widgets.named("list:Results", new JList<>());
  private final JScrollPane popup = new JScrollPane(list);

  /// What the list holds the hits for.
  private String listed = "";

  /// A search for anything else has been typed over.
  private volatile String wanted = "";

  /// @param entry null for the panel itself
  private record Hit(String text, String panel, @Nullable String entry) {
    @Override
    public String toString() {
      return Text.oneLine(text);
    }
  }

  Search(Bench bench) {
    this.bench = bench;
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Find a map, room, message…");
    field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
    field.setMaximumSize(field.getPreferredSize());
    Widgets.onTyping(field, () -> search(() -> {}));
    field.addActionListener(_ -> {
      if (listed.equals(field.getText().strip())) {
        choose();
      } else {
        search(this::choose);
      }
    });
    Widgets.shortcut(field, "DOWN", () -> move(1));
    Widgets.shortcut(field, "UP", () -> move(-1));
    Widgets.shortcut(field, "ESCAPE", () -> field.setText(""));
    field.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            popup.setVisible(false);
          }
        });
    list.setFocusable(false);
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            choose();
          }
        });
    popup.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    popup.setVisible(false);
    bench.root.getLayeredPane().add(popup, JLayeredPane.PALETTE_LAYER);
    bench.menus.add("Edit", "Find", () -> Widgets.focus(field), "menu F");
  }

  JComponent field() {
    return field;
  }

  private void search(Runnable then) {
    String text = field.getText().strip();
    wanted = text;
    if (text.isEmpty()) {
      listed = text;
      list.setListData(new Hit[0]);
      popup.setVisible(false);
      return;
    }
    Document open = bench.document();
    bench
        .jobs
        .start(
            Lane.READ,
            open,
            job -> text.equals(wanted) ? find(text, open == null ? null : job) : List.<Hit>of())
        .then(hits -> {
          if (text.equals(wanted)) {
            listed = text;
            show(hits);
            then.run();
          }
        });
  }

  private List<Hit> find(String text, @Nullable Job job) {
    var hits = new ArrayList<Hit>();
    List<Slot> slots =
        bench.panels.all().stream().filter(slot -> job != null || !slot.needsRom()).toList();
    for (Slot slot : slots) {
      if (slot.card.title().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT))) {
        hits.add(new Hit(slot.card.title(), slot.card.name(), null));
      }
    }
    for (Slot slot : slots) {
      try {
        Stream.ofNullable(job)
            .flatMap(on -> slot.panel.search(text, on))
            .limit(MOST_OF_A_PANEL)
            .forEach(match -> hits.add(new Hit(match.text(), slot.card.name(), match.entry())));
      } catch (RuntimeException | LinkageError e) {
        // A part of the ROM that cannot be read, or a broken plugin, has nothing to find.
        bench.log.write(Level.DEBUG, Running.asUserError(e));
      }
    }
    return hits;
  }

  private void show(List<Hit> hits) {
    list.setListData(hits.toArray(Hit[]::new));
    list.setSelectedIndex(0);
    list.setVisibleRowCount(Math.min(14, hits.size()));
    Point corner =
        SwingUtilities.convertPoint(field, field.getWidth(), field.getHeight(), popup.getParent());
    int width = Math.max(460, field.getWidth());
    popup.setBounds(corner.x - width, corner.y + 2, width, popup.getPreferredSize().height);
    popup.setVisible(!hits.isEmpty());
    popup.revalidate();
    bench.messages.tell(hits.isEmpty() ? "Nothing matches “%s”.".formatted(field.getText()) : "");
  }

  private void move(int rows) {
    int last = list.getModel().getSize() - 1;
    list.setSelectedIndex(Math.max(0, Math.min(last, list.getSelectedIndex() + rows)));
    list.ensureIndexIsVisible(list.getSelectedIndex());
  }

  private void choose() {
    Hit hit = list.getSelectedValue();
    if (hit != null) {
      field.setText("");
      if (hit.entry() == null || !bench.panels.reveal(hit.entry(), "")) {
        bench.panels.open(hit.panel());
      }
    }
  }
}
