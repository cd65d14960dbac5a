package z3ed.agentpanels.proposals;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.Times;
import z3ed.api.workspace.Proposals.Listed;
import z3ed.api.workspace.Proposals.Status;
import z3ed.workbench.api.Fonts;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// The ROM's proposals, newest first, with a filter. The selection stays with its proposal.
final class ProposalList {
  private final JList<Row> rows = Widgets.named("list:Proposals", new JList<Row>());
  private final JTextArea count = Parts.quiet(Parts.text("Count", ""));
  private final JToolBar bar = Widgets.toolbar("Filter");
  private final ButtonGroup filters = new ButtonGroup();
  private final JToggleButton everything = filter("All", null);
  private final Consumer<@Nullable String> chosen;
  private List<Listed> all = List.of();
  private List<Row> shown = List.of();
  private String problem = "";
  private @Nullable Status only;
  private @Nullable String wanted;
  private boolean filling;

  private record Row(Listed proposal) {
    @Override
    public String toString() {
      return proposal.prompt().isBlank() ? proposal.id() : Parts.brief(proposal.prompt(), 200);
    }
  }

  ProposalList(Consumer<@Nullable String> chosen, Runnable refresh) {
    this.chosen = chosen;
    everything.setSelected(true);
    for (Status status : Status.values()) {
      var _ = filter(Text.capitalised(status.toString()), status);
    }
    bar.add(Parts.spring());
    bar.add(
        Widgets.tool(
            "Refresh",
            "13,5.5 11.5,3.6 9,2.6 6.2,2.9 3.9,4.6 2.7,7.2 3,10.1 4.7,12.3 7.4,13.4 10.2,13 12.4,11.2;13.3,2 13.3,5.8 9.5,5.8",
            "Refresh (F5)",
            refresh));
    rows.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    rows.setCellRenderer(new Cell());
    rows.setFixedCellHeight(50);
    rows.setFixedCellWidth(100);
    rows.addListSelectionListener(_ -> {
      if (!filling) {
        announce();
      }
    });
  }

  private JToggleButton filter(String name, @Nullable Status status) {
    var button = new JToggleButton(name);
    button.addActionListener(_ -> {
      only = status;
      fill();
    });
    filters.add(button);
    bar.add(button);
    return button;
  }

  JComponent component() {
    var panel = new JPanel(new BorderLayout());
    panel.add(bar, BorderLayout.NORTH);
    panel.add(Widgets.scrolling(rows));
    panel.add(new Stack(0, count).padded(6, 10), BorderLayout.SOUTH);
    return panel;
  }

  void show(List<Listed> proposals, String why) {
    all = proposals;
    problem = why;
    fill();
  }

  /// Selects a proposal as soon as it is in the list.
  void want(String id) {
    wanted = id;
    only = null;
    everything.setSelected(true);
    fill();
  }

  private void fill() {
    int place = Math.max(0, rows.getSelectedIndex());
    String kept = wanted != null ? wanted : selected();
    List<Row> now =
        all.stream().filter(one -> only == null || one.status() == only).map(Row::new).toList();
    int found =
        IntStream.range(0, now.size())
            .filter(i -> now.get(i).proposal().id().equals(kept))
            .findFirst()
            .orElse(-1);
    filling = true;
    if (!now.equals(shown)) {
      shown = now;
      rows.setListData(now.toArray(Row[]::new));
    }
    rows.setSelectedIndex(found >= 0 ? found : Math.min(place, now.size() - 1));
    filling = false;
    if (wanted != null && found >= 0) {
      rows.ensureIndexIsVisible(found);
      wanted = null;
    }
    long pending = all.stream().filter(one -> one.status() == Status.PENDING).count();
    count.setText(
        problem.isEmpty()
            ? "%s, %d pending".formatted(Numbers.count(all.size(), "proposal"), pending)
            : problem);
    chosen.accept(selected());
  }

  private void announce() {
    wanted = null;
    chosen.accept(selected());
  }

  private @Nullable String selected() {
    return rows.isSelectionEmpty() ? null : rows.getSelectedValue().proposal().id();
  }

  private static final class Cell implements ListCellRenderer<Row> {
    private final JPanel cell = new JPanel(new BorderLayout(8, 2));
    private final JLabel prompt = new JLabel();
    private final JLabel time = new JLabel();
    private final JLabel status = new JLabel();

    Cell() {
      cell.setBorder(BorderFactory.createEmptyBorder(7, 10, 7, 10));
      cell.add(prompt, BorderLayout.NORTH);
      cell.add(status);
      cell.add(time, BorderLayout.EAST);
    }

    @Override
    public Component getListCellRendererComponent(
        JList<? extends Row> list, Row row, int index, boolean selected, boolean focused) {
      Badge badge = new Badge(row.proposal().status());
      cell.setBackground(
          selected ? UIManager.getColor("List.selectionBackground") : list.getBackground());
      prompt.setText(row.toString());
      prompt.setForeground(list.getForeground());
      status.setText(badge.word());
      status.setIcon(badge);
      time.setText(Times.local(row.proposal().created()).replaceFirst(":\\d+$", ""));
      for (JLabel small : List.of(status, time)) {
        small.setFont(Fonts.of(list, Font.PLAIN, list.getFont().getSize2D() - 1));
        small.setForeground(UIManager.getColor("Label.disabledForeground"));
      }
      return cell;
    }
  }
}
