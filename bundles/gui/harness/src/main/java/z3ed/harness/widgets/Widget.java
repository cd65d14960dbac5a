package z3ed.harness.widgets;

import java.awt.Rectangle;
import java.util.List;
import javax.swing.*;
import z3ed.api.UserError;
import z3ed.workbench.api.Widgets;

/// Something that a client can name, as it was when its [Catalog] was made.
///
/// @param window the title of the one that it is in
/// @param scopes those around it, outermost first
/// @param copy from 1, among the showing widgets that would have the same id
/// @param tab its index if it is a tab of `component`, and otherwise -1
/// @param showing for a menu's item, whether opening the menu would show it
/// @param blocker the title of the dialog that keeps input from it, or ""
public record Widget(
    String window,
    List<String> scopes,
    String kind,
    String name,
    int copy,
    JComponent component,
    int tab,
    boolean showing,
    boolean enabled,
    String blocker) {

  /// Such as `Overworld/Toolset/button:DrawTile`.
  public String id() {
    return (scopes.isEmpty() ? "" : String.join("/", scopes) + "/") + kind + ":" + uniqueName();
  }

  String uniqueName() {
    return copy > 1 ? name + "#" + copy : name;
  }

  /// What is written on it, or for a window its scope.
  String caption() {
    return switch (component) {
      case JTabbedPane tabs when tab >= 0 -> tabs.getTitleAt(tab);
      case AbstractButton button when button.getText() != null -> button.getText();
      default -> is("window") ? Widgets.scopeOf(component).orElse(name) : name;
    };
  }

  public boolean is(String wanted) {
    return kind.equals(wanted);
  }

  public boolean isReachable() {
    return showing && blocker.isEmpty();
  }

  /// Its place within `component`.
  public Rectangle area() {
    Rectangle ofTab = tab >= 0 ? ((JTabbedPane) component).getBoundsAt(tab) : null;
    return ofTab != null ? ofTab : new Rectangle(component.getSize());
  }

  /// Whether some of it can be seen without scrolling.
  public boolean isInView() {
    return showing
        && (component instanceof JMenuItem || component.getVisibleRect().intersects(area()));
  }

  /// Throws [UserError] unless a person could operate it.
  public Widget requireOperable() {
    if (!showing) {
      throw new UserError("'%s' is not visible".formatted(name));
    }
    if (!blocker.isEmpty()) {
      throw new UserError("'%s' is covered by the dialog '%s'".formatted(name, blocker));
    }
    if (!enabled) {
      throw new UserError("'%s' is not enabled".formatted(name));
    }
    return this;
  }
}
