package z3ed.teampanel;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import z3ed.session.api.Seat;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// The panel's contents: the [Lobby], or the session that the ROM has a seat in.
final class TeamPane {
  private final View view;
  private final Presence presence;
  private final Reviews reviews;
  private final JPanel whole = new JPanel(new BorderLayout());
  private Situation last = Situation.NONE;
  private Consumer<Situation> contents = _ -> {};

  TeamPane(View view, Presence presence) {
    this.view = view;
    this.presence = presence;
    reviews = new Reviews(view);
  }

  JComponent component() {
    presence.showIn(this, view);
    return whole;
  }

  boolean isShowing() {
    return view.isShowing();
  }

  void show(Situation now) {
    // News of the ROM that was open before may still be on its way.
    if (now.equals(last) || !view.romFile().equals(Optional.ofNullable(now.rom()))) {
      return;
    }
    // The keys would otherwise pass to the window's next field, which opens a ROM.
    boolean refocus =
        !now.isSameSeat(last) && Widgets.within(whole).anyMatch(JComponent::isFocusOwner);
    if (!now.isSameSeat(last)) {
      whole.removeAll();
      Seat seat = now.seat();
      if (seat == null) {
        var lobby = new Lobby(view);
        whole.add(lobby.component());
        contents = lobby::show;
      } else {
        var session = new SessionPane(view, presence, reviews, seat);
        whole.add(session.component());
        contents = session::show;
      }
    }
    last = now;
    contents.accept(now);
    whole.revalidate();
    // Off screen, nothing else would lay it out before the harness looks.
    view.root().validate();
    whole.repaint();
    if (refocus) {
      Widgets.within(whole)
          .filter(part -> part instanceof JTextField field && field.isEditable())
          .findFirst()
          .ifPresent(Widgets::focus);
    }
  }
}
