package z3ed.workbench.parts;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.api.Fonts;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// A proposal's changes by entry, under the pictures of the one that is chosen.
public final class Changes {
  private static final int MOST_UNFOLDED = 300;

  private final View view;
  private final JList<Row> rows = Widgets.named("list:Changes", new JList<Row>());
  private final JTextArea caption = Parts.text("Change", "");
  private final JButton reveal = Widgets.button("Show in Editor", this::reveal);
  private final BeforeAfter pictures = new BeforeAfter();
  private final Runnable draw;
  private @Nullable Compared compared;
  private @Nullable Subject subject;
  private boolean listing;

  /// What a proposal does.
  public record Compared(
      String title, RomBytes before, RomBytes after, List<ChangedEntry> entries) {}

  /// One of an entry's changes, or with the `index` -1 its heading.
  private record Row(ChangedEntry entry, int index) {
    @Nullable Change change() {
      return index < 0 ? null : entry.changes().get(index);
    }

    @Override
    public String toString() {
      Change change = change();
      if (change == null) {
        return "%s  ·  %s"
            .formatted(
                Text.capitalised(Parts.brief(entry.title(), 200)),
                Numbers.count(entry.changes().size(), "change"));
      }
      String summary = change.summary();
      return Parts.brief(
          summary.startsWith(entry.title())
              ? summary.substring(entry.title().length()).replaceFirst("^[,:] ", "")
              : summary,
          300);
    }
  }

  /// What the pictures are of.
  private record Subject(RomBytes before, RomBytes after, ChangedEntry entry) {}

  public Changes(View view) {
    this.view = view;
    rows.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    rows.setCellRenderer(new Cell());
    // With these, only the rows on screen are ever measured.
    rows.setFixedCellHeight(22);
    rows.setFixedCellWidth(100);
    rows.addListSelectionListener(event -> {
      if (!listing && !event.getValueIsAdjusting()) {
        choose();
      }
    });
    Widgets.shortcut(rows, "ENTER", reveal::doClick);
    reveal.setToolTipText("Look at this place in its editor, as it is with the proposal (Enter)");
    draw = view.watch(() -> drawing(subject), Runnable::run);
  }

  /// With `revealing`, it has a button for [#reveal], which is of no use in a dialog.
  public JComponent component(boolean revealing) {
    reveal.setVisible(revealing);
    var footing = new JPanel(new BorderLayout(10, 0));
    footing.setBorder(BorderFactory.createEmptyBorder(6, 14, 8, 14));
    footing.add(new Stack(0, caption).padded(4, 0));
    footing.add(Parts.row(reveal), BorderLayout.EAST);
    var upper = new JPanel(new BorderLayout());
    upper.add(pictures.component());
    upper.add(footing, BorderLayout.SOUTH);
    JComponent lower = Widgets.scrolling(rows);
    upper.setPreferredSize(new Dimension(0, 420));
    lower.setPreferredSize(new Dimension(0, 150));
    var split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, upper, lower);
    split.setResizeWeight(0.75);
    return split;
  }

  public void show(Compared next) {
    Compared last = compared;
    compared = next;
    if (last != null && last.before().equals(next.before()) && last.after().equals(next.after())) {
      return;
    }
    subject = null;
    list(next.entries(), next.entries().isEmpty() ? null : next.entries().getFirst());
    if (rows.getModel().getSize() == 2) {
      rows.setSelectedIndex(1);
    }
    choose();
  }

  /// Selects the heading of `chosen`. In a long list, only that entry is unfolded.
  private void list(List<ChangedEntry> entries, @Nullable ChangedEntry chosen) {
    boolean whole = ChangedEntry.count(entries) <= MOST_UNFOLDED;
    var all = new ArrayList<Row>();
    int heading = -1;
    for (ChangedEntry entry : entries) {
      boolean isChosen = chosen != null && entry.path().equals(chosen.path());
      heading = isChosen ? all.size() : heading;
      IntStream.range(-1, whole || isChosen ? entry.changes().size() : 0)
          .forEach(i -> all.add(new Row(entry, i)));
    }
    listing = true;
    rows.setListData(all.toArray(Row[]::new));
    rows.setSelectedIndex(heading);
    listing = false;
    rows.ensureIndexIsVisible(heading);
  }

  private void choose() {
    Row row = rows.getSelectedValue();

    if (row == null || compared == null) {
      subject = null;
      reveal.setEnabled(false);
      caption.setText(rows.getModel().getSize() == 0 ? "It changes nothing in the ROM." : "");
      pictures.say("");
      return;
    }
    Change change = row.change();
    caption.setText(
        change == null ? row.toString() : Text.capitalised(Parts.brief(change.summary(), 400)));
    var now = new Subject(compared.before(), compared.after(), row.entry());
    if (!now.equals(subject)) {
      subject = now;
      if (ChangedEntry.count(compared.entries()) > MOST_UNFOLDED) {
        list(compared.entries(), row.entry());
      }
      reveal.setEnabled(false);
      pictures.say("Drawing…");
      draw.run();
    }
    pictures.point(row.index());
  }

  private Function<Job, Runnable> drawing(@Nullable Subject asked) {
    return job -> {
      if (asked == null) {
        return () -> {};
      }
      var why = new ArrayList<>(List.of("There is no picture of this."));
      Invocation caller = job.caller().withWarnings(why::add);
      Optional<BeforeAfter.Pair> drawn =
          caller
              .service(Workspace.class)
              .drawDiff(asked.before(), asked.after(), asked.entry(), caller)
              .map(BeforeAfter.Pair::of);
      boolean editable =
          caller.services(Panel.class).stream()
              .anyMatch(panel -> panel.shows(asked.entry().path()));
      return () -> {
        if (asked.equals(subject)) {
          reveal.setEnabled(editable);
          drawn.ifPresentOrElse(
              pictures::show, () -> pictures.say(Text.capitalised(why.getLast())));
        }
      };
    };
  }

  /// Previews the result in the editor of the chosen change.
  public void reveal() {
    Row row = rows.getSelectedValue();
    if (row == null || compared == null) {
      return;
    }
    Change change = row.entry().changes().get(Math.max(0, row.index()));
    view.preview("Proposal: " + Parts.brief(compared.title(), 80), compared.after());
    view.reveal(change.entry(), change.at());
  }

  @SuppressWarnings("serial") // Nothing serialises a widget.
  private static final class Cell extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> list, Object value, int index, boolean selected, boolean focused) {
      super.getListCellRendererComponent(list, value, index, selected, focused);
      boolean heading = ((Row) value).change() == null;
      setFont(Fonts.of(list, heading ? Font.BOLD : Font.PLAIN, list.getFont().getSize2D()));
      setBorder(BorderFactory.createEmptyBorder(0, heading ? 14 : 30, 0, 8));
      return this;
    }
  }
}
