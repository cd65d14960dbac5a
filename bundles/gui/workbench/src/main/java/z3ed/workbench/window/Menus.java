package z3ed.workbench.window;

import static java.util.Objects.requireNonNull;

import java.awt.event.ActionEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import z3ed.workbench.api.Widgets;

/// The menu bar, and the keys of its items.
public final class Menus {
  private final JRootPane root;
  private final Dialogs dialogs;
  private final Map<String, JMenu> menus = new HashMap<>();

  public Menus(JRootPane root, Dialogs dialogs) {
    this.root = root;
    this.dialogs = dialogs;
    var bar = new JMenuBar();
    for (String name : List.of("File", "Edit", "View", "Debug", "Help")) {
      JMenu menu = bar.add(new JMenu(name));
      menu.setMnemonic(name.charAt(0));
      menus.put(name, menu);
    }
    root.setJMenuBar(bar);
  }

  /// The Debug menu, for a name that none has.
  public JMenu get(String name) {
    return requireNonNull(menus.getOrDefault(name, menus.get("Debug")));
  }

  /// The `keys` are as [Widgets#shortcut] takes them, and the first is shown.
  public JMenuItem add(String menu, String label, Runnable action, String... keys) {
    JMenuItem item = get(menu).add(label);
    // While it is not enabled, its keys are left unconsumed, and so the harness can tell.
    @SuppressWarnings("serial") // Nothing serialises a widget.
    var unlessAsking =
        new AbstractAction() {
          @Override
          public boolean isEnabled() {
            return item.isEnabled() && !dialogs.isAsking();
          }

          @Override
          public void actionPerformed(ActionEvent event) {
            if (isEnabled()) {
              action.run();
            }
          }
        };
    item.addActionListener(unlessAsking);
    for (String key : List.of(keys).reversed()) {
      item.setAccelerator(Widgets.keyStroke(key));
      // An accelerator alone works only in a real window.
      root.registerKeyboardAction(
          unlessAsking, item.getAccelerator(), JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }
    return item;
  }

  public void remove(JMenuItem item) {
    menus.values().forEach(menu -> menu.remove(item));
    if (item.getAccelerator() != null) {
      root.unregisterKeyboardAction(item.getAccelerator());
    }
  }
}
