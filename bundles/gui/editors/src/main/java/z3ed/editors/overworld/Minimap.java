package z3ed.editors.overworld;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JPanel;
import z3ed.overworld.World;
import z3ed.overworld.picture.MapPainter;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;

/// The whole world, with a frame around what the canvas shows. A click or a drag goes there.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class Minimap extends JPanel {
  /// The pixels of one map.
  private static final int CELL = 30;

  private final Scene scene;
  private final Viewport canvas;

  Minimap(Scene scene, Viewport canvas) {
    this.scene = scene;
    this.canvas = canvas;
    Widgets.named("canvas:Minimap", this);
    setPreferredSize(new Dimension(World.COLUMNS * CELL, World.LIGHT.rows() * CELL));
    setMinimumSize(getPreferredSize());
    canvas.onMove(this::repaint);
    var mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            mouseDragged(event);
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            canvas.centerOn(
                new Point(
                    event.getX() * MapPainter.MAP / CELL, event.getY() * MapPainter.MAP / CELL));
          }
        };
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    var g = (Graphics2D) graphics.create();
    double scale = (double) CELL / MapPainter.MAP;
    g.scale(scale, scale);
    for (int map : scene.world().maps()) {
      scene
          .atlas
          .get()
          .of(map)
          .ifPresent(picture -> picture.draw(g, Tiles.pixels(Tiles.ofMap(map))));
    }
    g.setColor(Color.WHITE);
    g.setStroke(new BasicStroke((float) (1.5 / scale)));
    Rectangle seen = canvas.visible();
    seen.grow((int) (-1 / scale), (int) (-1 / scale));
    g.draw(seen);
    g.dispose();
  }
}
