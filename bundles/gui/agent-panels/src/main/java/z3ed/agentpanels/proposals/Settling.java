package z3ed.agentpanels.proposals;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Conflict;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// Lets a person choose a side for the clashes: for all at once, or for each entry.
record Settling(View view, List<Conflict> clashes, Consumer<Map<String, Side>> chosen) {
  private static final String OURS = "Keep the ROM's";
  private static final String THEIRS = "Take the Proposal's";
  private static final int MOST_ENTRIES = 100;

  JButton[] buttons() {
    JButton ours = Widgets.button(OURS, () -> chosen.accept(all(Side.OURS)));
    JButton theirs = Widgets.button(THEIRS, () -> chosen.accept(all(Side.THEIRS)));
    int entries = all(Side.OURS).size();
    return entries == 1 || entries > MOST_ENTRIES
        ? new JButton[] {ours, theirs}
        : new JButton[] {ours, theirs, Widgets.button("Entry by Entry", this::askForEach)};
  }

  private Map<String, Side> all(Side side) {
    return clashes.stream()
        .map(Conflict::entry)
        .distinct()
        .collect(toMap(entry -> entry, _ -> side));
  }

  private void askForEach() {
    var sides = new HashMap<>(all(Side.OURS));
    var content = new Stack(14);
    clashes.stream()
        .collect(
            groupingBy(Conflict::entry, LinkedHashMap::new, mapping(Conflict::summary, toList())))
        .forEach((entry, summaries) -> {
          var side =
              Widgets.named(
                  "combo:" + entry.replace('/', ' '), new JComboBox<>(new String[] {OURS, THEIRS}));
          side.addActionListener(
              _ -> sides.put(entry, OURS.equals(side.getSelectedItem()) ? Side.OURS : Side.THEIRS));
          content.add(new Stack(4, Parts.still(Widgets.text(Parts.bullets(summaries, 3))), side));
        });
    view.ask(
        Dialog.confirm(
            "Settle Conflicts", Widgets.scrolling(content), "Settle", () -> chosen.accept(sides)));
  }
}
