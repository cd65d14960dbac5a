package z3ed.editors.overworld;

import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.Timer;
import z3ed.editors.parts.Markers;

/// A frame that closes in on a place a few times, to draw the eye there.
final class Flash {
  private static final int FRAMES = 12;
  private static final int TIMES = 3;

  private final Timer timer = new Timer(33, null);
  private Rectangle place = new Rectangle();
  private int left;

  Flash(JComponent canvas) {
    timer.addActionListener(_ -> {
      if (--left <= 0) {
        stop();
      }
      canvas.repaint();
    });
  }

  void start(Rectangle pixels) {
    place = pixels;
    left = TIMES * FRAMES;
    timer.restart();
  }

  void stop() {
    left = 0;
    timer.stop();
  }

  void paint(Markers markers, double zoom) {
    if (left > 0) {
      var frame = new Rectangle(place);
      int out = (int) (2 * ((left - 1) % FRAMES) / zoom);
      frame.grow(out, out);
      markers.selection(frame);
    }
  }
}
