package z3ed.workbench;

import static java.util.Objects.requireNonNull;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import z3ed.api.UserError;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Panel;
import z3ed.workbench.document.Running;
import z3ed.workbench.window.Docks;

/// The panels that are present, and which of them are open.

final class Panels {
  private static final int NUMBERED = 9;

  private final Bench bench;
  private final Welcome welcome;
  private final Docks docks;
  private final JPanel rail = new JPanel(new GridLayout(0, 1, 0, 2));
  private final JPanel edge = new JPanel(new BorderLayout());
  private volatile List<Panel> known = List.of();
  private volatile List<Slot> slots = List.of();

  Panels(Bench bench) {
    this.bench = bench;
    welcome = new Welcome(bench);
    docks = new Docks(welcome.component(), this::arranged);
  }

  JComponent component() {
    edge.setBorder(new Lines(0, 0, 0, 1).padded(4, 4, 4, 4));
    edge.add(rail, BorderLayout.NORTH);
    var whole = new JPanel(new BorderLayout());
    whole.add(edge, BorderLayout.WEST);
    whole.add(docks.component());
    return whole;
  }

  Docks docks() {
    return docks;
  }

  /// In their order. Any thread may ask.
  List<Slot> all() {
    return slots;
  }

  /// Off the event thread: [follows][#follow] `present`, if it is news.
  void notice(List<Panel> present) {
    if (!present.equals(known)) {
      bench.jobs.later(() -> follow(present));
    }
  }

  /// A panel that a newer one of its name replaces stays open.
  void follow(List<Panel> present) {
    known = present;
    List<String> open = openNames();
    Optional<JComponent> front = docks.front();
    var next = new ArrayList<Slot>();
    for (Slot slot : slots) {
      bench.menus.remove(requireNonNull(slot.item));
      if (present.contains(slot.panel)) {
        next.add(slot);
      } else if (slot.view != null) {
        slot.view.flush();
        docks.close(slot.window);
        slot.empty();
      }
    }
    var added = new ArrayList<Slot>();
    for (Panel panel : present) {
      if (next.stream().noneMatch(slot -> slot.panel.equals(panel))) {
        try {
          added.add(new Slot(panel, this::open));
        } catch (RuntimeException | LinkageError e) {
          bench.messages.fail(Running.asUserError(e).in(panel.getClass().getName()));
        }
      }
    }
    next.addAll(added);
    next.sort(Comparator.comparingInt(slot -> slot.card.order()));
    slots = List.copyOf(next);
    list();
    added.stream().filter(slot -> open.contains(slot.card.name())).forEach(this::open);
    slots.stream().filter(slot -> front.equals(Optional.of(slot.window))).forEach(this::open);
    arranged();
  }

  private void list() {
    rail.removeAll();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      String[] keys = i < NUMBERED ? new String[] {"menu " + (i + 1)} : new String[0];
      slot.item = bench.menus.add(slot.card.menu(), slot.card.title(), () -> open(slot), keys);
      rail.add(slot.button);
    }
    rail.revalidate();
    rail.repaint();
  }

  private List<String> openNames() {
    return slots.stream()
        .filter(slot -> docks.isOpen(slot.window))
        .map(slot -> slot.card.name())
        .toList();
  }

  /// Drops every panel's contents, runs `change`, and opens the first editor.
  void restart(Runnable change) {
    List<String> open = openNames();
    slots.forEach(Slot::empty);
    slots.forEach(slot -> docks.close(slot.window));
    change.run();
    if (bench.document() != null) {
      slots.stream()
          .filter(slot -> slot.card.dock() == Panel.Dock.CENTER)
          .findFirst()
          .ifPresent(this::open);
    }
    slots.stream()
        .filter(slot -> slot.card.dock() != Panel.Dock.CENTER && open.contains(slot.card.name()))
        .forEach(this::open);
    arranged();
  }

  void open(String name) {
    open(
        slots.stream()
            .filter(slot ->
                name.equalsIgnoreCase(slot.card.name()) || name.equalsIgnoreCase(slot.card.title()))
            .findFirst()
            .orElseThrow(() ->
                new UserError("there is no panel '%s'".formatted(name))
                    .hint("`z3ed plugin list` shows whether its plugin is running")));
  }

  private void open(Slot slot) {
    Form.commitAll(bench.root);
    var _ = slot.fill(bench);
    docks.open(slot.card, slot.window);
    if (!bench.dialogs.isAsking()) {
      slot.focus();
    }
  }

  void focusFront() {
    slots.stream().filter(slot -> slot.showing).findFirst().ifPresent(Slot::focus);
  }

  boolean reveal(String entry, String at) {
    Optional<Slot> found = slots.stream().filter(slot -> slot.panel.shows(entry)).findFirst();
    found.ifPresent(slot -> {
      open(slot);
      // A view can go to a place only once it has its size.
      bench.root.validate();
      slot.fill(bench).revealHere(entry, at);
    });
    return found.isPresent();
  }

  /// After any change to what is in front.
  void arranged() {
    JComponent form = null;
    for (Slot slot : slots) {
      boolean showing =
          docks.isOpen(slot.window)
              && slot.window.isVisible()
              && (!docks.isMaximized() || slot.card.dock() == Panel.Dock.CENTER);
      slot.showing = showing;
      slot.button.setSelected(showing);
      slot.button.setEnabled(bench.document() != null || !slot.needsRom());
      if (slot.item != null) {
        slot.item.setEnabled(slot.button.isEnabled());
      }
      if (showing && slot.card.dock() == Panel.Dock.CENTER) {
        form = slot.properties;
      }
      if (showing && slot.view != null) {
        bench.jobs.later(slot.view::catchUp);
      }
    }
    edge.setVisible(!docks.isMaximized());
    docks.setProperties(form);
    if (docks.front().isEmpty()) {
      welcome.refresh();
    }
  }

  /// Those that are closed are outside the window, where a change of theme does not reach.
  void restyle() {
    for (Slot slot : slots) {
      SwingUtilities.updateComponentTreeUI(slot.window);
      if (slot.properties != null) {
        SwingUtilities.updateComponentTreeUI(slot.properties);
      }
    }
    SwingUtilities.updateComponentTreeUI(welcome.component());
    SwingUtilities.updateComponentTreeUI(docks.centreTabs());
  }
}
