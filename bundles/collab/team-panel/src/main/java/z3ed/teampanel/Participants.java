package z3ed.teampanel;

import static java.util.stream.Collectors.joining;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import z3ed.session.api.Ledger;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;

/// Who is in the session, and for its host a way to remove one of them.
final class Participants {
  private static final int MOST_NAMED = 12;

  private final View view;
  private final Presence presence;
  private final String me;
  private final JTextArea names = Parts.text("Participants", "");
  private final JButton remove =
      Widgets.named("button:Remove Member", Widgets.button("Remove…", this::choose));
  private List<String> others = List.of();

  Participants(View view, Presence presence, String me) {
    this.view = view;
    this.presence = presence;
    this.me = me;
  }

  JComponent component() {
    remove.putClientProperty("FlatLaf.styleClass", "link");
    remove.setToolTipText("End a member's seat");
    remove.setVisible(false);
    var whole = new JPanel(new BorderLayout(8, 0));
    whole.add(names);
    whole.add(remove, BorderLayout.EAST);
    return whole;
  }

  void show(Ledger ledger) {
    int unnamed = ledger.members().size() - MOST_NAMED;
    names.setText(
        ledger.members().stream()
                .limit(MOST_NAMED)
                .map(member -> describe(member, ledger))
                .collect(joining(", "))
            + (unnamed > 0 ? " and %d more".formatted(unnamed) : ""));
    others = ledger.members().stream().filter(member -> !member.equals(me)).toList();
    remove.setVisible(ledger.host().equals(me) && !others.isEmpty());
  }

  private String describe(String member, Ledger ledger) {
    boolean own = member.equals(me);
    boolean host = member.equals(ledger.host());
    return Wording.name(member)
        + (own && host ? " (you, host)" : own ? " (you)" : host ? " (host)" : "");
  }

  private void choose() {
    // Members may come and go while the question is open.
    List<String> offered = others;
    var choice = Widgets.named("combo:Member", new JComboBox<String>());
    offered.forEach(member -> choice.addItem(Wording.name(member)));
    view.ask(
        new Dialog(
            "Remove a Member",
            new Form()
                .wide(
                    Widgets.text(
                        "Their ROM stays as it is, and their votes on open proposals no longer count. With the code, and any password, they can join again."))
                .row("Member", choice),
            List.of(
                Dialog.CANCEL,
                new Dialog.Choice(
                    "Remove", () -> remove(offered.get(choice.getSelectedIndex()))))));
  }

  private void remove(String member) {
    view.spawn(
            _ -> {
              presence.line().remove(member);
              return true;
            })
        .then(_ -> view.tell("Removed " + Wording.name(member)))
        .failed(error -> view.fail(Wording.inPanel(error).in("not removed")));
  }
}
