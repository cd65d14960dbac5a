package z3ed.editors.dungeon;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.Set;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import z3ed.api.picture.Box;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.picture.Occupancy;
import z3ed.dungeon.picture.RoomPainter;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;

/// One object alone, in a room's graphics and colours.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class ObjectSample extends JComponent {
  private static final int SIDE = 200;
  private static final int MOST_ZOOM = 4;

  /// Where it is drawn, with space for those that reach up or to the left.
  private static final int AT = 24;

  private final View view;
  private final int room;
  private @Nullable RoomObject wanted;
  private @Nullable BufferedImage picture;

  ObjectSample(View view, int room) {
    this.view = view;
    this.room = room;
    setPreferredSize(new Dimension(SIDE, SIDE));
  }

  void show(RoomObject object) {
    wanted = object;
    view.read(job -> draw(job, object.at(AT, AT, 3)))
        .then(drawn -> {
          if (object.equals(wanted)) {
            picture = drawn;
            repaint();
          }
        });
  }

  private BufferedImage draw(Job job, RoomObject object) {
    Room alone =
        job.rom()
            .get(Room.key(room))
            .edited(parts -> {
              parts.doors.clear();
              parts.objects.clear();
              parts.objects.add(object);
            });
    Box part = Occupancy.extent(object).within(Occupancy.ROOM).times(Thing.TILE);
    return new RoomPainter(job.rom(), _ -> {})
        .draw(room, alone, Set.of(3))
        .image()
        .getSubimage(part.x(), part.y(), part.width(), part.height());
  }

  @Override
  protected void paintComponent(Graphics g) {
    g.setColor(Color.BLACK);
    g.fillRect(0, 0, SIDE, SIDE);
    if (picture != null) {
      double fit = (double) SIDE / Math.max(picture.getWidth(), picture.getHeight());
      double zoom = fit < 1 ? fit : Math.min(MOST_ZOOM, Math.floor(fit));
      int width = (int) (zoom * picture.getWidth());
      int height = (int) (zoom * picture.getHeight());
      g.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height, null);
    }
  }
}
