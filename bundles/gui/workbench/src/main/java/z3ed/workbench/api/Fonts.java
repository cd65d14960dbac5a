package z3ed.workbench.api;

import java.awt.Font;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.UIManager;

/// Fonts for painting. Each one that is derived in another style costs kilobytes, which the JVM
/// holds on to for as long as it has room, so they are kept with their widget.
public final class Fonts {
  private record Look(int style, float size) {}

  private record Kept(Font base, Font derived) {}

  private Fonts() {}

  /// The font of `widget`, in another style and size.
  public static Font of(JComponent widget, int style, float size) {
    Font base =
        Objects.requireNonNullElseGet(widget.getFont(), () -> UIManager.getFont("Label.font"));
    var look = new Look(style, size);
    if (widget.getClientProperty(look) instanceof Kept kept && kept.base().equals(base)) {
      return kept.derived();
    }
    Font derived = base.deriveFont(style, size);
    widget.putClientProperty(look, new Kept(base, derived));
    return derived;
  }
}
