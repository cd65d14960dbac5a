package z3ed.agentpanels.chat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import z3ed.agentpanels.proposals.Decisions;
import z3ed.api.Text;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.Remark;
import z3ed.chat.api.Remark.Kind;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tail;
import z3ed.workbench.parts.Tone;

/// What has been said. Each remark is named by its kind and its number among those: `Agent 2`.
final class Transcript {
  /// How many of a saved conversation's remarks are laid out at a time.
  private static final int PAGE = 100;

  private static final int MOST_LINES = 3;

  private final Decisions decisions;
  private final Stack stack = new Stack(8).padded(10, 10);
  private final JScrollPane pane = Widgets.scrolling(stack);
  private final Tail tail = new Tail(pane);
  private final List<Remark> remarks = new ArrayList<>();
  private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
  private final List<ProposalCard> cards = new ArrayList<>();
  private final StringBuilder pieces = new StringBuilder();
  private List<Proposals.Listed> statuses = List.of();
  private @Nullable ProseView streaming;
  private @Nullable Activity activity;
  private boolean piecesShown = true;

  Transcript(Decisions decisions) {
    this.decisions = decisions;
    start(List.of());
  }

  JComponent component() {
    return pane;
  }

  void start(List<Remark> earlier) {
    remarks.clear();
    remarks.addAll(earlier);
    showFrom(Math.max(0, remarks.size() - PAGE));
    follow();
  }

  void follow() {
    tail.follow();
  }

  private void showFrom(int first) {
    stack.clear();
    counts.clear();
    cards.clear();
    streaming = null;
    activity = null;
    if (remarks.isEmpty()) {
      stack.add(
          Parts.quiet(
              Parts.text(
                  "Hint",
                  "Ask about the ROM, or for a change:\n\n  What is in room 5?\n  Place a bush at 3,4 on map 0\n\nThe agent works on a copy. The ROM changes only when you accept its proposal.")));
    } else if (first > 0) {
      stack.add(
          Widgets.button(
              "Show Earlier",
              () -> {
                tail.leave();
                showFrom(Math.max(0, first - PAGE));
              }));
    }
    remarks.subList(0, first).forEach(remark -> counts.merge(remark.kind(), 1, Integer::sum));
    remarks.subList(first, remarks.size()).forEach(this::add);
    showStatuses(statuses);
  }

  /// A piece of a reply, for the next [#showPieces].
  void piece(String text) {
    pieces.append(text);
    piecesShown = false;
  }

  void showPieces() {
    if (!piecesShown && !pieces.isEmpty()) {
      if (streaming == null) {
        streaming = new ProseView("Reply So Far");
        stack.add(streaming);
      }
      streaming.setProse(pieces.toString());
      stack.revalidate();
    }
    piecesShown = true;
  }

  void hear(Remark remark) {
    if (remarks.isEmpty()) {
      stack.clear();
    } else if (streaming != null) {
      stack.remove(streaming);
    }
    streaming = null;
    pieces.setLength(0);
    remarks.add(remark);
    add(remark);
    stack.revalidate();
    stack.repaint();
  }

  void showStatuses(List<Proposals.Listed> all) {
    statuses = all;
    cards.forEach(card -> card.showStatus(all));
  }

  /// A list of changes would otherwise push the conversation out of sight.
  private static JComponent folded(String name, String text) {
    List<String> lines = text.lines().toList();
    if (lines.size() <= MOST_LINES + 1) {
      return Parts.text(name, text);
    }
    JTextArea area = Parts.text(name, String.join("\n", lines.subList(0, MOST_LINES)));
    var more = new JButton("Show all %d lines".formatted(lines.size()));
    more.putClientProperty("FlatLaf.styleClass", "link");
    more.addActionListener(_ -> {
      area.setText(Parts.safe(text));
      more.setVisible(false);
    });
    return new Stack(0, area, Parts.row(more));
  }

  /// Columns scroll sideways, as wrapping would ruin them.
  private static JComponent output(String name, String text) {
    if (!text.contains("  ")) {
      return folded(name, text);
    }
    JTextArea area = Parts.text(name, text);
    area.setLineWrap(false);
    JScrollPane pane = Widgets.scrolling(Parts.monospaced(area));
    pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_NEVER);
    pane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_ALWAYS);
    // The wheel is the transcript's.
    Stream.of(pane.getMouseWheelListeners()).forEach(pane::removeMouseWheelListener);
    return pane;
  }

  private void add(Remark remark) {
    Kind kind = remark.kind();
    String name =
        Text.capitalised(kind.name().toLowerCase(Locale.ROOT))
            + " "
            + counts.merge(kind, 1, Integer::sum);
    String text = remark.text();
    if (kind == Kind.CALL || kind == Kind.RESULT || kind == Kind.REFUSAL) {
      if (activity == null) {
        activity = new Activity();
        stack.add(activity.component());
      }
      activity.add(name, remark);
      return;
    }
    activity = null;
    stack.add(
        switch (kind) {
          case USER -> new Notice(Tone.ACCENT, Parts.text(name, text));
          case AGENT -> new ProseView(name).setProse(text);
          case QUESTION, WARNING -> new Notice(Tone.CAUTION, Parts.text(name, text));
          case ERROR -> new Notice(Tone.BAD, Parts.text(name, text));
          case NOTE -> Parts.quiet(Parts.text(name, text));
          case PROPOSAL -> {
            cards.add(new ProposalCard(name, remark, decisions));
            yield cards.getLast().component();
          }
          default -> output(name, text);
        });
  }
}
