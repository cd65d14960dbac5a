package z3ed.teampanel;

import java.awt.BorderLayout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tail;
import z3ed.workbench.parts.Tone;

/// What was said, among all else that happened, and a field to say more.
final class Chat {
  /// How many events are laid out at first, and added by Show Earlier.
  private static final int PAGE = 100;

  private static final int LONGEST = 4000;

  private final View view;
  private final Presence presence;
  private final String me;
  private final Stack stack = new Stack(6).padded(8, 12);
  private final JScrollPane pane = Widgets.scrolling(stack);
  private final Tail tail = new Tail(pane);
  private final JTextField field = Widgets.named("input:Message", new JTextField());
  private final JButton earlier = Widgets.button("Show Earlier", this::showEarlier);
  private final Deque<String> outbox = new ArrayDeque<>();
  private Map<Event, JComponent> rows = Map.of();
  private @Nullable Ledger ledger;
  private int most = PAGE;

  Chat(View view, Presence presence, String me) {
    this.view = view;
    this.presence = presence;
    this.me = me;
  }

  JComponent component() {
    field.putClientProperty("JTextField.placeholderText", "Message the team");
    field.addActionListener(_ -> post());
    var footing = new JPanel(new BorderLayout(6, 0));
    footing.setBorder(Lines.above().padded(8, 12, 8, 12));
    footing.add(field);
    footing.add(Widgets.button("Send", this::post), BorderLayout.EAST);
    var whole = new JPanel(new BorderLayout());
    whole.add(pane);
    whole.add(footing, BorderLayout.SOUTH);
    return whole;
  }

  /// An event may come late and go between others, so all are listed anew, but none is made twice.
  void show(Ledger now) {
    ledger = now;
    List<Event> events = now.events();
    int first = Math.max(0, events.size() - most);
    int said = 0;
    var next = new LinkedHashMap<Event, JComponent>();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      said += event instanceof Event.Said ? 1 : 0;
      if (i >= first) {
        JComponent row = rows.get(event);
        next.put(event, row == null ? row(event, said, now) : row);
      }
    }
    rows = next;
    stack.clear();
    stack.add(earlier);
    earlier.setVisible(first > 0);
    next.values().forEach(stack::add);
  }

  private void showEarlier() {
    most += PAGE;
    tail.leave();
    if (ledger != null) {
      show(ledger);
    }
  }

  private JComponent row(Event event, int number, Ledger now) {
    if (!(event instanceof Event.Said said)) {
      return Parts.quiet(Parts.still(Widgets.text(Wording.of(event, now))));
    }
    String text =
        said.text().length() > LONGEST ? said.text().substring(0, LONGEST) + "…" : said.text();
    var by = new JLabel(Wording.name(said.by()));
    by.putClientProperty("FlatLaf.style", "font: bold");
    return new Notice(
        said.by().equals(me) ? Tone.QUIET : Tone.ACCENT,
        Parts.row(by, Parts.spring(), Widgets.hint(Wording.when(said.time()))),
        Parts.text("Message " + number, text));
  }

  private void post() {
    String text = field.getText().strip();
    if (!text.isEmpty()) {
      field.setText("");
      tail.follow();
      outbox.add(text);
      if (outbox.size() == 1) {
        sendNext();
      }
    }
  }

  /// One at a time, which keeps their order. What cannot be sent goes back into the field.
  private void sendNext() {
    String text = outbox.peek();
    field.putClientProperty(
        "JTextField.placeholderText", text == null ? "Message the team" : "Sending…");
    if (text == null) {
      return;
    }
    view.spawn(
            _ -> {
              presence.line().say(text);
              return true;
            })
        .then(_ -> outbox.remove())
        .failed(error -> {
          field.setText((String.join(" ", outbox) + " " + field.getText()).strip());
          outbox.clear();
          view.fail(Wording.inPanel(error).in("not sent"));
        })
        .always(this::sendNext);
  }
}
