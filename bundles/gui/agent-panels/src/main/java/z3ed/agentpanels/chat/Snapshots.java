package z3ed.agentpanels.chat;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import z3ed.api.Bytes;
import z3ed.api.ai.Image;
import z3ed.api.picture.Picture;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Capture;

/// Takes a picture of a window for a model.
final class Snapshots {
  private static final Dimension THUMBNAIL = new Dimension(64, 40);

  record Snapshot(String title, Image image, Icon thumbnail) {}

  private Snapshots() {}

  static void ask(View view, Consumer<Snapshot> taken) {
    Capture.ask(
        view,
        "It goes with your next message, and needs a model with vision.",
        "Attach",
        (title, seen) -> view.read(_ -> snapshot(title, seen)).then(taken));
  }

  /// As large as every provider takes.
  private static Snapshot snapshot(String title, BufferedImage seen) {
    var size = new Dimension(2000, 2000);
    Picture sent;
    Bytes png;
    do {
      sent = Capture.within(size, seen);
      png = sent.png();
      size = new Dimension(sent.width() * 3 / 4, sent.height() * 3 / 4);
    } while (png.size() > Image.LIMIT);
    return new Snapshot(
        "%s, %d × %d".formatted(title, sent.width(), sent.height()),
        Image.of(png).orElseThrow(),
        new ImageIcon(Capture.within(THUMBNAIL, seen).image()));
  }
}
