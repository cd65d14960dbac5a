package z3ed.workbench.window;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultSingleSelectionModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.Panel.Dock;
import z3ed.workbench.api.Widgets;

/// The middle of the window: a set of tabs for each dock, and the Properties.
public final class Docks {
  private final Map<Dock, JTabbedPane> tabs = new EnumMap<>(Dock.class);
  private final JPanel properties = new JPanel(new BorderLayout());
  private final JPanel centre = new JPanel(new BorderLayout());
  private final JComponent empty;
  private final Split bottom;
  private final Split inspector;
  private final Split side;
  private final Runnable listener;
  private @Nullable JComponent form;
  private boolean maximized;

  /// @param empty what the centre shows while it has no tab
  /// @param listener runs when other windows have come to the front
  public Docks(JComponent empty, Runnable listener) {
    this.empty = empty;
    this.listener = listener;
    for (Dock dock : Dock.values()) {
      var pane = new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
      pane.setFocusable(false);
      pane.setModel(new Committing());
      pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
      pane.putClientProperty(
          FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK,
          (IntConsumer) index -> close((JComponent) pane.getComponentAt(index)));
      pane.addChangeListener(_ -> arrange());
      tabs.put(dock, pane);
    }
    centre.add(empty);
    var inspected = Widgets.window("Properties", "Properties", new JPanel(new BorderLayout()));
    JLabel heading = Widgets.heading("Properties");
    heading.setBorder(Lines.below().padded(0, 12, 0, 12));
    heading.setPreferredSize(new Dimension(0, UIManager.getInt("TabbedPane.tabHeight") + 1));
    inspected.add(heading, BorderLayout.NORTH);
    inspected.add(properties);
    bottom = new Split(JSplitPane.VERTICAL_SPLIT, centre, of(Dock.BOTTOM), 260);
    inspector = new Split(JSplitPane.HORIZONTAL_SPLIT, bottom, inspected, 280);
    side = new Split(JSplitPane.HORIZONTAL_SPLIT, inspector, of(Dock.SIDE), 350);
  }

  private JTabbedPane of(Dock dock) {
    return requireNonNull(tabs.get(dock));
  }

  /// It is outside the window while it has no tab.
  public JComponent centreTabs() {
    return of(Dock.CENTER);
  }

  public JComponent component() {
    return side;
  }

  public void open(Panel.Card card, JComponent window) {
    maximized &= card.dock() == Dock.CENTER;
    JTabbedPane pane = of(card.dock());
    if (pane.indexOfComponent(window) < 0) {
      pane.addTab(card.title(), window);
    }
    pane.setSelectedComponent(window);
    arrange();
  }

  public void close(JComponent window) {
    Form.commitAll(side);
    tabs.values().forEach(pane -> pane.remove(window));
    arrange();
  }

  public boolean isOpen(JComponent window) {
    return tabs.values().stream().anyMatch(pane -> pane.indexOfComponent(window) >= 0);
  }

  public Optional<JComponent> front() {
    return Optional.ofNullable((JComponent) of(Dock.CENTER).getSelectedComponent());
  }

  public void setProperties(@Nullable JComponent next) {
    if (!Objects.equals(next, form)) {
      form = next;
      properties.removeAll();
      if (next != null) {
        properties.add(framed(next));
      }
      properties.revalidate();
      properties.repaint();
    }
    inspector.setOpen(!maximized && form != null);
  }

  /// A bare form gets a margin, and scrolls.
  public static JComponent framed(JComponent content) {
    if (!(content instanceof Form)) {
      return content;
    }
    content.setBorder(BorderFactory.createEmptyBorder(8, 12, 12, 12));
    return Widgets.scrolling(content);
  }

  public boolean isMaximized() {
    return maximized;
  }

  public void setMaximized(boolean wanted) {
    maximized = wanted;
    arrange();
  }

  private void arrange() {
    JComponent middle = of(Dock.CENTER).getTabCount() > 0 ? of(Dock.CENTER) : empty;
    if (middle.getParent() == null) {
      centre.removeAll();
      centre.add(middle);
      centre.revalidate();
      centre.repaint();
    }
    maximized &= front().isPresent();
    bottom.setOpen(!maximized && of(Dock.BOTTOM).getTabCount() > 0);
    side.setOpen(!maximized && of(Dock.SIDE).getTabCount() > 0);
    listener.run();
  }

  /// A click on a tab takes no focus, so nothing else hands in a field before it is hidden.
  @SuppressWarnings("serial") // Nothing serialises a widget.
  private final class Committing extends DefaultSingleSelectionModel {
    @Override
    public void setSelectedIndex(int index) {
      Form.commitAll(side);
      super.setSelectedIndex(index);
    }
  }
}
