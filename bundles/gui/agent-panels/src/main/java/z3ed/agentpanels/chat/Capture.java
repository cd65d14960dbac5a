package z3ed.agentpanels.chat;

import static java.util.Objects.requireNonNull;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import z3ed.agentpanels.parts.Parts;
import z3ed.agentpanels.parts.Stack;
import z3ed.api.Bytes;
import z3ed.api.ai.Image;
import z3ed.api.picture.Picture;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Takes a picture of a window for a model, and shows the person what would be sent.
final class Capture {
  private static final Dimension PREVIEW = new Dimension(420, 264);
  private static final Dimension THUMBNAIL = new Dimension(64, 40);

  record Snapshot(String title, Image image, Icon thumbnail) {}

  private Capture() {}

  static void ask(View view, Consumer<Snapshot> taken) {
    var windows = new LinkedHashMap<String, Supplier<BufferedImage>>();
    view.activeEditor()
        .ifPresent(editor -> windows.put("Active Editor", () -> Widgets.picture(editor)));
    // It is taken now, as the dialog is about to be a part of it.
    BufferedImage whole = Widgets.picture(view.root());
    windows.put("Full Window", () -> whole);
    for (JComponent window : Widgets.windows(view.root())) {
      if (!SwingUtilities.isDescendingFrom(view.root().getContentPane(), window)) {
        windows.put(Widgets.titleOf(window).orElseThrow(), () -> Widgets.picture(window));
      }
    }
    var choice =
        Widgets.named("combo:Window", new JComboBox<>(windows.keySet().toArray(String[]::new)));
    var preview = new JLabel("", JLabel.CENTER);
    preview.setPreferredSize(PREVIEW);
    var picture = new AtomicReference<>(whole);
    Runnable look =
        () -> {
          BufferedImage now = List.copyOf(windows.values()).get(choice.getSelectedIndex()).get();
          picture.set(now);
          preview.setIcon(new ImageIcon(within(PREVIEW, now).image()));
        };
    choice.addActionListener(_ -> look.run());
    look.run();
    Runnable attach =
        () -> {
          String title = choice.getItemAt(choice.getSelectedIndex());
          view.read(_ -> snapshot(title, requireNonNull(picture.get()))).then(taken);
        };
    view.ask(
        new Dialog(
            "Capture Snapshot",
            new Stack(
                10,
                choice,
                preview,
                Parts.quiet(
                    Parts.text(
                        "Hint", "It goes with your next message, and needs a model with vision."))),
            List.of(Dialog.CANCEL, new Dialog.Choice("Attach", attach))));
  }

  /// As large as every provider takes.
  private static Snapshot snapshot(String title, BufferedImage seen) {
    var size = new Dimension(2000, 2000);
    Picture sent;
    Bytes png;
    do {
      sent = within(size, seen);
      png = sent.png();
      size = new Dimension(sent.width() * 3 / 4, sent.height() * 3 / 4);
    } while (png.size() > Image.LIMIT);
    return new Snapshot(
        "%s, %d × %d".formatted(title, sent.width(), sent.height()),
        Image.of(png).orElseThrow(),
        new ImageIcon(within(THUMBNAIL, seen).image()));
  }

  private static Picture within(Dimension most, BufferedImage image) {
    double scale =
        Math.min(
            1, Math.min(most.getWidth() / image.getWidth(), most.getHeight() / image.getHeight()));
    var picture =
        new Picture(
            Math.max(1, (int) (image.getWidth() * scale)),
            Math.max(1, (int) (image.getHeight() * scale)),
            0);
    Graphics2D g = picture.image().createGraphics();
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.drawImage(image, 0, 0, picture.width(), picture.height(), null);
    g.dispose();
    return picture;
  }
}
