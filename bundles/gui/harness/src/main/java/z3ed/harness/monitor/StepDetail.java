package z3ed.harness.monitor;

import java.awt.BorderLayout;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.harness.HarnessTransport;
import z3ed.harness.script.StepResult;
import z3ed.harness.script.StepRunner;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// All that is known of the selected step, with its screenshot.
final class StepDetail {
  private static final String NONE =
      "Choose a step to see what came of it. A failure comes with a screenshot.";
  private static final int THUMBNAIL = 160;
  private static final int ENLARGED = 1000;

  private final View view;
  private final StepRunner harness;
  private final JTextArea text = Widgets.named("label:Result", Widgets.text(NONE));
  private final JButton picture = Widgets.named("button:Picture", new JButton());
  private Optional<StepResult> shown = Optional.empty();
  private @Nullable Shot shot;

  private record Shot(String file, Icon small, Icon large) {}

  StepDetail(View view, HarnessTransport.Driver driver) {
    this.view = view;
    harness = new StepRunner(driver);
    picture.setVisible(false);
    picture.setFocusable(false);
    picture.setVerticalAlignment(SwingConstants.TOP);
    picture.setContentAreaFilled(false);
    picture.setBorder(BorderFactory.createEmptyBorder(0, 8, 0, 0));
    picture.setToolTipText("Enlarge");
    picture.addActionListener(_ -> enlarge());
  }

  JComponent component() {
    var panel = new JPanel(new BorderLayout());
    panel.setBorder(new Lines(0, 1, 0, 0).padded(8, 10, 8, 8));
    panel.add(Widgets.scrolling(text));
    panel.add(picture, BorderLayout.EAST);
    return panel;
  }

  void show(Optional<StepResult> chosen) {
    if (chosen.equals(shown)) {
      return;
    }
    shown = chosen;
    picture.setVisible(false);
    text.setText(chosen.map(StepDetail::describe).orElse(NONE));
    text.setCaretPosition(0);
    chosen.ifPresent(result ->
        view.read(_ -> fileOf(result).flatMap(StepDetail::load))
            .then(loaded -> loaded.filter(_ -> chosen.equals(shown)).ifPresent(this::display)));
  }

  private static String describe(StepResult result) {
    return Text.inert(
        result.step()
            + "\n\n"
            + (result.place().isEmpty() ? result.message() : result.why())
            + (result.expected() == null || result.passed()
                ? ""
                : "\n\nExpected: %s\nActual: %s"
                    .formatted(
                        result.expected(), Objects.requireNonNullElse(result.actual(), ""))));
  }

  private Optional<String> fileOf(StepResult result) {
    return Optional.ofNullable(result.screenshot()).or(() -> harness.pictureOf(result.testId()));
  }

  /// Nothing once the file has made room for newer ones.
  private static Optional<Shot> load(String file) {
    try {
      return Optional.ofNullable(ImageIO.read(new File(file)))
          .map(image -> new Shot(file, fit(image, THUMBNAIL), fit(image, ENLARGED)));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /// Into a frame of the window's proportions.
  private static Icon fit(BufferedImage image, int width) {
    double scale =
        Math.min(1, Math.min((double) width / image.getWidth(), width / 1.6 / image.getHeight()));
    return new ImageIcon(
        image.getScaledInstance(
            Math.max(1, (int) (image.getWidth() * scale)), -1, Image.SCALE_SMOOTH));
  }

  private void display(Shot loaded) {
    shot = loaded;
    picture.setIcon(loaded.small());
    picture.setVisible(true);
  }

  private void enlarge() {
    if (shot != null) {
      var content = new JPanel(new BorderLayout(0, 8));
      content.setOpaque(false);
      content.add(new JLabel(shot.large()));
      content.add(Widgets.named("label:File", Widgets.text(shot.file())), BorderLayout.SOUTH);
      view.ask(new Dialog("Screenshot", content, List.of(Dialog.CLOSE)));
    }
  }
}
