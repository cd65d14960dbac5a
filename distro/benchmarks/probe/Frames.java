package probe;

import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.RepaintManager;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.Extension;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;

/// Logs when the first map is on screen, and on request how long each frame of a pan takes.
public final class Frames implements Extension {
  private static final int FRAMES = 201;
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Override
  public void attach(View view, Invocation caller) {
    long launched = Long.parseLong(caller.env().get("LAUNCHED"));
    Thread.ofPlatform().daemon().start(() -> firstMap(view, launched));
    for (double zoom : new double[] {1, 0.25}) {
      view.menuItem(
          "Debug",
          "Pan at " + zoom,
          () -> Thread.ofPlatform().daemon().start(() -> pan(view, zoom)));
    }
  }

  private static void firstMap(View view, long launched) {
    do {
      view.awaitIdle(PATIENCE);
    } while (!onEventThread(() -> showsMap(view)));
    view.log(Level.INFO, "first map: " + (System.currentTimeMillis() - launched));
  }

  /// By its pixels: where the backdrop has one colour, a map has many.
  private static boolean showsMap(View view) {
    if (view.romFile().isEmpty() || !view.root().isShowing()) {
      return false;
    } else if (canvas(view).isEmpty()) {
      view.open("Overworld");
      return false;
    }
    repaint(view);
    BufferedImage picture = Widgets.picture(canvas(view).orElseThrow());
    return picture.getHeight() > 400
        && IntStream.range(100, 400).map(at -> picture.getRGB(at, at)).distinct().count() > 8;
  }

  /// Back and forth across the world, with the whole window drawn anew for each step.
  private static void pan(View view, double zoom) {
    Viewport canvas = onEventThread(() -> canvas(view).orElseThrow());
    EventQueue.invokeLater(() -> canvas.setZoom(zoom));
    if (onEventThread(() -> Arrays.equals(shownAt(view, canvas, 0), shownAt(view, canvas, 99)))) {
      view.log(Level.ERROR, "a frame did not reach the screen");
      return;
    }
    var lines = new StringJoiner("\n");
    for (int frame = 0; frame < FRAMES; frame++) {
      int along = Math.abs(frame % 100 - 50) * (zoom < 1 ? 12 : 48);
      long nanos =
          onEventThread(
              () -> {
                long start = System.nanoTime();
                canvas.setCorner(new Point(along, along));
                repaint(view);
                return System.nanoTime() - start;
              });
      lines.add("frame at %s: %s".formatted(zoom, nanos / 1e6));
    }
    view.log(Level.INFO, lines.toString());
  }

  /// A row of the screen's pixels, straight after a frame.
  private static int[] shownAt(View view, Viewport canvas, int along) {
    canvas.setCorner(new Point(along, along));
    repaint(view);
    try {
      BufferedImage shown =
          GraphicsEnvironment.isHeadless()
              ? Widgets.picture(canvas)
              : new Robot()
                  .createScreenCapture(
                      new Rectangle(canvas.getLocationOnScreen(), canvas.getSize()));
      return shown.getRGB(0, 200, 400, 1, null, 0, 400);
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void repaint(View view) {
    if (GraphicsEnvironment.isHeadless()) {
      Widgets.picture(view.root());
      return;
    }
    view.root().repaint();
    RepaintManager.currentManager(view.root()).paintDirtyRegions();
    Toolkit.getDefaultToolkit().sync();
  }

  private static Optional<Viewport> canvas(View view) {
    return Widgets.within(view.root())
        .filter(widget -> Widgets.nameOf(widget).equals(Optional.of("canvas:Overworld")))
        .filter(widget -> widget.isShowing())
        .map(Viewport.class::cast)
        .findFirst();
  }

  private static <T> T onEventThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
  }
}
