package z3ed.agentpanels.proposals;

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
import z3ed.agentpanels.parts.Parts;
import z3ed.agentpanels.parts.Stack;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// A proposal's changes by entry, under the pictures of the one that is chosen.
final class Changes {
  private final View view;
  private final JList<Row> rows = Widgets.named("list:Changes", new JList<Row>());
  private final JTextArea caption = Parts.text("Change", "");
  private final JButton reveal = Widgets.button("Show in Editor", this::reveal);
  private final BeforeAfter pictures = new BeforeAfter();
  private final Runnable draw;
  private @Nullable Dossier dossier;
  private @Nullable Subject subject;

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
                Parts.capitalised(Parts.brief(entry.title(), 200)),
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
  private record Subject(RomBytes before, RomBytes after, String entry) {}

  Changes(View view) {
    this.view = view;
    rows.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    rows.setCellRenderer(new Cell());
    // With these, only the rows on screen are ever measured.
    rows.setFixedCellHeight(22);
    rows.setFixedCellWidth(100);
    rows.addListSelectionListener(_ -> choose());
    Widgets.shortcut(rows, "ENTER", reveal::doClick);
    reveal.setToolTipText("Look at this place in its editor, as it is with the proposal (Enter)");
    draw = view.watch(() -> drawing(subject), Runnable::run);
  }

  JComponent component() {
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

  void show(Dossier next) {
    Dossier last = dossier;
    dossier = next;
    if (last != null && last.before().equals(next.before()) && last.after().equals(next.after())) {
      return;
    }
    var all = new ArrayList<Row>();
    for (ChangedEntry entry : next.entries()) {
      IntStream.range(-1, entry.changes().size()).forEach(i -> all.add(new Row(entry, i)));
    }
    rows.setListData(all.toArray(Row[]::new));
    rows.setSelectedIndex(all.size() == 2 ? 1 : 0);
    rows.ensureIndexIsVisible(0);
    choose();
  }

  private void choose() {
    Row row = rows.getSelectedValue();
    reveal.setEnabled(row != null && !row.entry().isRaw());
    if (row == null || dossier == null) {
      subject = null;
      caption.setText(rows.getModel().getSize() == 0 ? "It changes nothing in the ROM." : "");
      pictures.say("");
      return;
    }
    Change change = row.change();
    caption.setText(
        change == null ? row.toString() : Parts.capitalised(Parts.brief(change.summary(), 400)));
    var now = new Subject(dossier.before(), dossier.after(), row.entry().path());
    if (!now.equals(subject)) {
      subject = now;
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
      Difference difference =
          caller.service(Workspace.class).difference(asked.before(), asked.after(), caller);
      Optional<BeforeAfter.Pair> drawn =
          difference.entries().stream()
              .filter(entry -> entry.path().equals(asked.entry()))
              .findFirst()
              .flatMap(difference::draw)
              .map(BeforeAfter.Pair::of);
      return () -> {
        if (asked.equals(subject)) {
          drawn.ifPresentOrElse(
              pictures::show, () -> pictures.say(Parts.capitalised(why.getLast())));
        }
      };
    };
  }

  private void reveal() {
    Row row = rows.getSelectedValue();
    if (row == null || dossier == null) {
      return;
    }
    Change change = row.entry().changes().get(Math.max(0, row.index()));
    view.preview("Proposal: " + Parts.brief(dossier.prompt(), 80), dossier.after());
    if (!view.reveal(change.entry(), change.at())) {
      view.endPreview();
      view.fail(new UserError("no editor shows " + row.entry().title()));
    }
  }

  @SuppressWarnings("serial") // Nothing serialises a widget.
  private static final class Cell extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> list, Object value, int index, boolean selected, boolean focused) {
      super.getListCellRendererComponent(list, value, index, selected, focused);
      boolean heading = ((Row) value).change() == null;
      setFont(list.getFont().deriveFont(heading ? Font.BOLD : Font.PLAIN));
      setBorder(BorderFactory.createEmptyBorder(0, heading ? 14 : 30, 0, 8));
      return this;
    }
  }
}
