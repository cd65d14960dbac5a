package z3ed.teampanel;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.session.api.Decision;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;
import z3ed.session.api.Team;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Icons;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// A session: its code, members and sync, over its chat, pictures and proposals.
final class SessionPane {

  private final View view;
  private final Seat seat;
  private final JLabel title = Widgets.named("label:Session", Widgets.heading("Session"));
  private final Participants members;
  private final JTabbedPane tabs = new JTabbedPane();
  private final SyncBox sync;
  private final Chat chat;
  private final Gallery gallery;
  private final Motions motions;
  private @Nullable Ledger last;

  SessionPane(View view, Presence presence, Reviews reviews, Seat seat) {
    this.view = view;
    this.seat = seat;
    members = new Participants(view, presence, seat.username());
    sync = new SyncBox(view, presence, reviews);
    chat = new Chat(view, presence, seat.username());
    gallery = new Gallery(view, presence);
    motions = new Motions(view, presence, reviews, seat.username());
  }

  JComponent component() {
    var code = Widgets.named("label:Code", Parts.still(new JTextField(seat.code())));
    code.setEditable(false);
    code.putClientProperty("FlatLaf.style", "font: bold +5 Monospaced");
    JButton copy =
        Widgets.tool(
            "Copy Code",
            "5.5,5.5 13.5,5.5 13.5,13.5 5.5,13.5 z;2.5,10.5 2.5,2.5 10.5,2.5",
            "Copy the code, which others join with",
            () -> {
              code.selectAll();
              code.copy();
              code.select(0, 0);
              view.tell("Copied " + seat.code());
            });
    var top = new JPanel(new BorderLayout(8, 0));
    top.add(title);
    top.add(Parts.row(code, copy, Widgets.button("Leave", this::askToLeave)), BorderLayout.EAST);
    JLabel place = Widgets.named("label:Address", Widgets.hint(Text.oneLine(seat.address())));
    place.setToolTipText(place.getText());
    tabs.addTab("Chat", chat.component());
    tabs.addTab("Pictures", gallery.component());
    tabs.addTab("Proposals", motions.component());
    tabs.addChangeListener(_ -> tabs.setIconAt(tabs.getSelectedIndex(), null));
    var whole = new JPanel(new BorderLayout());
    whole.add(
        new Stack(6, top, place, members.component(), sync.component()).padded(8, 12),
        BorderLayout.NORTH);
    whole.add(tabs);
    return whole;
  }

  void show(Situation now) {
    sync.show(now);
    Ledger ledger = now.ledger();
    if (ledger == null) {
      return;
    }
    motions.show(ledger, now.vetted());
    if (ledger.equals(last)) {
      return;
    }
    title.setText(Parts.brief(ledger.charter().name(), 100));
    title.setToolTipText(title.getText());
    members.show(ledger);
    chat.show(ledger);
    gallery.show(ledger);
    List<Class<? extends Event>> kinds =
        List.of(Event.Said.class, Event.Shown.class, Event.Proposed.class);
    for (int tab = 0; last != null && tab < kinds.size(); tab++) {
      if (tab != tabs.getSelectedIndex()
          && ledger.all(kinds.get(tab)).count() > last.all(kinds.get(tab)).count()) {
        tabs.setIconAt(tab, Icons.of("o 8,8 1;o 8,8 2;o 8,8 3;o 8,8 4", 12));
      }
    }
    last = ledger;
  }

  private void askToLeave() {
    view.ask(
        Dialog.confirm(
            "Leave the Session",
            "Your ROM stays as it is, and no longer follows the team's." + succession(),
            "Leave Session",
            () -> leave(false)));
  }

  private String succession() {
    if (last == null || !last.host().equals(seat.username())) {
      return "";
    }
    String next =
        Decision.host(
            "", last.members().stream().filter(member -> !member.equals(seat.username())).toList());
    return next.isEmpty() ? "" : " The host will be %s.".formatted(Wording.name(next));
  }

  private void leave(boolean force) {
    view.spawn(job -> job.caller().service(Team.class).leave(job.caller(), force))
        .failed(error -> {
          if (force) {
            view.fail(Wording.inPanel(error));
          } else if (error.details().containsKey(Line.UNSEATED)) {
            leave(true);
          } else {
            view.ask(
                Dialog.confirm(
                    "Leave the Session",
                    Parts.safe(Text.capitalised(error.getMessage()))
                        + "\n\nIf you leave anyway, the others will go on seeing you as a member.",
                    "Leave Anyway",
                    () -> leave(true)));
          }
        });
  }
}
