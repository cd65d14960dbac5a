package z3ed.editors.parts;

import java.util.List;
import java.util.stream.DoubleStream;
import javax.swing.JToolBar;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;

/// The buttons and keys that zoom a picture, by steps at which its pixels are all of one size.
public final class ZoomTools {
  private static final String LENS = "o 7,7 4.8; 10.5,10.5 14,14; 4.8,7 9.2,7";

  private ZoomTools() {}

  /// Adds `button:ZoomIn` and `button:ZoomOut` to `bar`, and binds + and - on `canvas`.
  public static void addTo(JToolBar bar, Viewport canvas) {
    Runnable in =
        () -> steps().filter(step -> step > 1.01 * canvas.zoom()).min().ifPresent(canvas::setZoom);
    Runnable out =
        () -> steps().filter(step -> 1.01 * step < canvas.zoom()).max().ifPresent(canvas::setZoom);
    bar.add(Widgets.tool("ZoomIn", LENS + "; 7,4.8 7,9.2", "Zoom in (+)", in));
    bar.add(Widgets.tool("ZoomOut", LENS, "Zoom out (-)", out));
    List.of("PLUS", "EQUALS", "shift EQUALS", "ADD")
        .forEach(key -> Widgets.shortcut(canvas, key, in));
    List.of("MINUS", "SUBTRACT").forEach(key -> Widgets.shortcut(canvas, key, out));
  }

  private static DoubleStream steps() {
    return DoubleStream.of(0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48);
  }
}
