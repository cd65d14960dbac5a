package z3ed.teampanel;

import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.util.List;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Seat;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Tone;

/// While the panel is hidden, tells of what happens in the session and counts what is unread.
final class Herald {
  private static final int WIDTH = 320;
  private static final int LINGER_MS = 6000;

  private final View view;

  private final Timer timer = new Timer(LINGER_MS, _ -> hide());
  private Situation last = Situation.NONE;
  private @Nullable JComponent toast;
  private int unread;

  Herald(View view) {
    this.view = view;
  }

  void hear(Situation now, List<Event> news, boolean showing) {
    // However the seat ended: here, on the command line, or by the host's doing.
    Seat held = last.unseated() ? null : last.seat();
    if (held != null
        && Objects.equals(now.rom(), last.rom())
        && (now.unseated() || !held.equals(now.seat()))) {
      view.tell("You are no longer in session " + held.code());
    }
    if (!now.isSameSeat(last)) {
      unread = 0;
      hide();
    }
    Ledger ledger = now.ledger();
    String latest =
        ledger != null && news.size() > unread ? Wording.of(news.getLast(), ledger) : null;
    unread = news.size();
    if (now.pause() != null && !now.pause().equals(last.pause())) {
      latest = "Sync is paused: " + now.pause().message();
    }
    last = now;
    if (showing) {
      hide();
    } else if (latest != null) {
      announce(Parts.brief(latest, 160));
    }
    int count = showing ? 0 : unread;
    view.setBadge(
        TeamPanel.NAME,
        count > 99 ? "99+" : count > 0 ? String.valueOf(count) : now.isStuck() ? "!" : "");
  }

  /// In the window's lower corner. It takes no focus, as the person may be typing.
  private void announce(String text) {
    hide();
    view.tell(text);
    JButton open =
        Widgets.button(
            "Open Collaboration",
            () -> {
              hide();
              view.open(TeamPanel.NAME);
            });
    open.putClientProperty("FlatLaf.styleClass", "link");
    open.setFocusable(false);
    var notice = new Notice(Tone.ACCENT, Parts.text("Notification", text), Parts.row(open));
    notice.setSize(WIDTH, 1);
    var card = new JPanel(new BorderLayout());
    card.putClientProperty("FlatLaf.style", "border: 1,1,1,1,$Component.borderColor,1,10");
    card.add(notice);
    // A click on it must not reach the editor below.
    card.addMouseListener(new MouseAdapter() {});
    JLayeredPane layers = view.root().getLayeredPane();
    int height = card.getPreferredSize().height;
    card.setBounds(
        layers.getWidth() - WIDTH - 18, layers.getHeight() - height - 40, WIDTH + 2, height);
    layers.add(card, JLayeredPane.PALETTE_LAYER, 0);
    card.validate();
    card.repaint();
    toast = card;
    timer.restart();
  }

  private void hide() {
    timer.stop();
    if (toast != null) {
      view.root().getLayeredPane().remove(toast);
      view.root().repaint();
      toast = null;
    }
  }

  void close() {
    hide();
    view.setBadge(TeamPanel.NAME, "");
  }
}
