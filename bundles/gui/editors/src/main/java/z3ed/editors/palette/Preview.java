package z3ed.editors.palette;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Box;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.picture.Picture;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.PictureView;
import z3ed.graphics.picture.Drawing;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// A [Sample] of the selected palette, which follows a colour as it is dragged.
final class Preview {
  /// `remark` says why there is no `picture`.
  private record Drawn(
      List<Sample> samples, @Nullable Sample sample, @Nullable Picture picture, String remark) {}

  private final JComboBox<Sample> choice = Widgets.named("combo:Sample", new JComboBox<>());
  private final JLabel remark = Widgets.named("label:NoSample", Widgets.hint(""));
  private final PictureView picture = new PictureView("Sample", 1);
  private final Runnable reread;
  private List<Sample> samples = List.of();
  private @Nullable Sample wanted;
  private boolean showing;

  /// `paints` gives the colours that the ROM does not have yet. `picked` hears of a click on one.
  Preview(View view, Supplier<Slot> slot, Supplier<List<Paint>> paints, Consumer<Slot> picked) {
    picture.setToolTipText("Click to select a colour");
    picture.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            Point at = picture.toContent(event.getPoint());
            if (choice.getSelectedItem() instanceof Sample sample
                && new Rectangle(picture.contentSize()).contains(at)) {
              Slot from = slot.get();
              view.read(job -> sample.source(at, from, job))
                  .then(found ->
                      found.ifPresentOrElse(
                          picked,
                          () -> view.tell("No one colour of this palette makes that pixel.")));
            }
          }
        });
    reread = view.watch(() -> read(slot.get(), paints.get(), wanted), this::show);
    choice.setPrototypeDisplayValue(new Sample.Tiles("", new Drawing.OfLink()));
    choice.addActionListener(_ -> {
      if (!showing) {
        wanted = choice.getItemAt(choice.getSelectedIndex());
        reread.run();
      }
    });
  }

  JComponent content() {
    JToolBar bar = Widgets.toolbar("Preview");
    bar.add(Box.createRigidArea(new Dimension(0, choice.getPreferredSize().height)));
    bar.add(Widgets.hint("Preview  "));
    bar.add(choice);
    bar.add(remark);
    return Frames.under(bar, picture.framed());
  }

  void update() {
    reread.run();
  }

  private static Function<Job, Drawn> read(Slot slot, List<Paint> paints, @Nullable Sample wanted) {
    return job -> {
      List<Sample> samples = List.of();
      Sample sample = null;
      try {
        samples = Sample.of(slot, job.rom(), job.caller().names());
        if (samples.isEmpty()) {
          return new Drawn(samples, null, null, "None for this palette");
        }
        sample = wanted != null && samples.contains(wanted) ? wanted : samples.getFirst();
        return new Drawn(
            samples, sample, sample.draw(new Paint.Tried(job.rom(), paints), slot, job), "");
      } catch (UserError e) {
        // The colours can be edited all the same.
        return new Drawn(samples, sample, null, e.getMessage());
      }
    };
  }

  private void show(Drawn drawn) {
    showing = true;
    if (!samples.equals(drawn.samples())) {
      samples = drawn.samples();
      choice.setModel(new DefaultComboBoxModel<>(samples.toArray(Sample[]::new)));
    }
    choice.setSelectedItem(drawn.sample());
    showing = false;
    choice.setVisible(!samples.isEmpty());
    remark.setText(drawn.remark());
    picture.setPicture(drawn.picture());
  }
}
