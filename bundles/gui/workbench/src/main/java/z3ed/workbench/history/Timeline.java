package z3ed.workbench.history;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.GridLayout;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.api.Consent;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Icons;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// The History panel's contents. Each button runs the `history` command of its name.
final class Timeline {
  private static final Icon FLAG = Icons.of("4,14 4,2; 4,2.5 12.5,2.5 10.5,5.5 12.5,8.5 4,8.5");
  private static final Icon DOT = Icons.of("o 8,8 2.2");

  private final View view;
  private final JList<Step> list = Widgets.named("list:Steps", new JList<>());
  private final JTextArea note = Widgets.named("label:Note", Widgets.text(""));
  private final JButton restore = Widgets.button("Restore…", this::restore);
  private final JButton revert = Widgets.button("Revert…", this::revert);
  private final JButton reapply = Widgets.button("Reapply…", this::reapply);
  private List<Step> steps = List.of();
  private volatile @Nullable Listed listed;

  private record Listed(long stamp, List<Step> steps) {}

  Timeline(View view) {
    this.view = view;
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new Row());
    list.setFixedCellHeight(46);
    list.setFixedCellWidth(100);
    list.addListSelectionListener(_ -> offer());
    restore.setToolTipText("Make the file exactly what it was after this step");
    revert.setToolTipText("Take out this step's changes, and keep the later ones");
    reapply.setToolTipText("Make this step's changes again, on the ROM as it is now");
    Runnable again = view.watch(() -> this::read, this::show);
    // A safe point that the command line sets changes nothing in the ROM.
    var seen = new AtomicLong();
    view.onTick(job -> {
      long stamp = stamp(job);
      if (seen.getAndSet(stamp) != stamp) {
        again.run();
      }
    });
    offer();
  }

  private static long stamp(Job job) {
    return job.caller().service(Workspace.class).history(job.caller()).stamp();
  }

  /// It is asked after each unsaved edit too, which a long history must not hold up.
  private List<Step> read(Job job) {
    long stamp = stamp(job);
    Listed known = listed;
    if (known == null || known.stamp() != stamp) {
      known = new Listed(stamp, Step.all(job));
      listed = known;
    }
    return known.steps();
  }

  JComponent component() {
    JToolBar bar = Widgets.toolbar("Actions");
    bar.add(Widgets.button("Safe Point…", this::mark));
    bar.add(restore);
    bar.add(revert);
    bar.add(reapply);
    note.setBorder(Lines.above().padded(8, 12, 8, 12));
    var panel = new JPanel(new BorderLayout());
    panel.add(bar, BorderLayout.NORTH);
    panel.add(Widgets.scrolling(list));
    panel.add(note, BorderLayout.SOUTH);
    return panel;
  }

  private void show(List<Step> now) {
    if (!now.equals(steps)) {
      Step chosen = list.getSelectedValue();
      steps = now;
      list.setListData(now.toArray(Step[]::new));
      now.stream()
          .filter(step -> chosen != null && step.number() == chosen.number())
          .forEach(step -> list.setSelectedValue(step, false));
    }
    note.setText(
        view.isDirty()
            ? "Your unsaved edits become a step when you save."
            : now.isEmpty()
                ? "The history starts with the first save or safe point."
                : "Nothing here is ever lost: going back is a step too.");
  }

  private void offer() {
    Step step = list.getSelectedValue();
    restore.setEnabled(step != null);
    revert.setEnabled(step != null && step.isChange());
    reapply.setEnabled(revert.isEnabled());
  }

  private void mark() {
    var name = Widgets.named("input:Name", new JTextField(28));
    boolean dirty = view.isDirty();
    Runnable mark =
        () ->
            view.act(job -> job.command("history", "mark", "--", name.getText().strip()))
                .then(marked ->
                    view.tell("Step %d is a safe point.".formatted(marked.path("step").asInt())));
    view.ask(
        new Dialog(
            "New Safe Point",
            new Form()
                .wide(
                    Widgets.text(
                        "A whole copy of the ROM is kept under this name, to come back to."))
                .row("Name", name),
            List.of(
                Dialog.CANCEL,
                dirty
                    ? new Dialog.Choice("Save and Mark", () -> view.save(mark), name)
                    : new Dialog.Choice("Mark", mark, name))));
  }

  private void restore() {
    confirm("Restore", "The file becomes exactly what it was after step %d (%s).");
  }

  private void revert() {
    confirm("Revert", "The changes of step %d (%s) are taken out, and the later ones stay.");
  }

  private void reapply() {
    confirm("Reapply", "The changes of step %d (%s) are made again, and all else stays.");
  }

  private void confirm(String verb, String text) {
    Step step = list.getSelectedValue();
    view.ask(
        Dialog.confirm(
            verb + " Step",
            text.formatted(step.number(), step)
                + " The history keeps what it is now."
                + (view.isDirty() ? " Your unsaved edits stay on top, unsaved." : ""),
            verb,
            () -> run(verb, step, Consent.NONE)));
  }

  private void run(String verb, Step step, Consent consent) {
    view.act(
            job -> job.command(consent.on("history", verb.toLowerCase(Locale.ROOT), step.number())))
        .then(outcome ->
            view.tell(
                outcome.has("step")
                    ? "Saved as step %d.".formatted(outcome.path("step").asInt())
                    : "No change."))
        .failed(refusal ->
            consent
                .refused(
                    refusal,
                    verb,
                    verb.equals("Revert") ? "the Reverted" : "the Step's",
                    more -> run(verb, step, more),
                    view::fail)
                .ifPresent(view::ask));
  }

  private static final class Row implements ListCellRenderer<Step> {
    private final JLabel what = new JLabel();
    private final JLabel when = new JLabel();
    private final JPanel row = new JPanel(new GridLayout(2, 1));

    Row() {
      row.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
      when.setBorder(BorderFactory.createEmptyBorder(0, 22, 0, 0));
      when.putClientProperty("FlatLaf.styleClass", "small");
      row.add(what);
      row.add(when);
    }

    @Override
    public Component getListCellRendererComponent(
        JList<? extends Step> list, Step step, int index, boolean selected, boolean focused) {
      Color quiet = UIManager.getColor("Label.disabledForeground");
      row.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
      what.setForeground(
          selected ? list.getSelectionForeground() : step.undone() ? quiet : list.getForeground());
      when.setForeground(selected ? list.getSelectionForeground() : quiet);
      what.setIcon(step.isSafePoint() ? FLAG : DOT);
      what.setText(step.toString());
      when.setText(step.details());
      row.setToolTipText(step.description());
      return row;
    }
  }
}
