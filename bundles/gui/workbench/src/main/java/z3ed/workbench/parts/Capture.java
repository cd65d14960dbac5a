package z3ed.workbench.parts;

import static java.util.Objects.requireNonNull;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.swing.ImageIcon;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import z3ed.api.picture.Picture;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Takes a picture of a window, and shows the person what would be sent.
public final class Capture {
  private static final Dimension PREVIEW = new Dimension(420, 264);

  private Capture() {}

  /// Asks which window.
  ///
  /// @param verb what the button says
  /// @param taken gets the window's title and its picture
  public static void ask(
      View view, String hint, String verb, BiConsumer<String, BufferedImage> taken) {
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
    Runnable take =
        () ->
            taken.accept(
                choice.getItemAt(choice.getSelectedIndex()), requireNonNull(picture.get()));
    view.ask(
        Dialog.confirm(
            "Capture Snapshot",
            new Stack(10, choice, preview, Parts.quiet(Parts.text("Hint", hint))),
            verb,
            take));
  }

  /// A copy that is no larger than `most`.
  public static Picture within(Dimension most, BufferedImage image) {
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
