package z3ed.agentpanels.chat;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import z3ed.agentpanels.proposals.Decisions;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.Remark;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Tone;

/// A proposal within the conversation, with its buttons for as long as it is pending.
final class ProposalCard {
  private final String id;
  private final JLabel status = Widgets.named("label:Proposal Status", Widgets.heading("Proposal"));
  private final JButton accept;
  private final JButton reject;
  private final JComponent buttons;
  private final Notice card;

  ProposalCard(String name, Remark remark, Decisions decisions) {
    id = remark.proposalId().orElse("");
    accept = Parts.primary(Widgets.button("Accept", () -> decisions.accept(id)));
    reject = Widgets.button("Reject", () -> decisions.reject(id));
    buttons =
        Parts.row(
            Widgets.button("Review", () -> decisions.review(id)), Parts.spring(), reject, accept);
    // The rest of the announcement is for a shell.
    String what = remark.text().replaceFirst("(?s)^Proposed (\\S+) \\((.*?)\\).*", "$2\n$1");
    card =
        Widgets.scope(
            name, new Notice(Tone.GOOD, status, Parts.quiet(Parts.text("Amount", what)), buttons));
  }

  JComponent component() {
    return card;
  }

  void showStatus(List<Proposals.Listed> all) {
    Optional<Proposals.Status> now =
        all.stream().filter(one -> one.id().equals(id)).findFirst().map(Proposals.Listed::status);
    boolean pending = now.equals(Optional.of(Proposals.Status.PENDING));
    status.setText(now.map(known -> "Proposal " + known).orElse("Proposal replaced or removed"));
    buttons.setVisible(now.isPresent());
    card.setTone(pending ? Tone.GOOD : Tone.QUIET);
    accept.setVisible(pending);
    reject.setVisible(pending);
  }
}
