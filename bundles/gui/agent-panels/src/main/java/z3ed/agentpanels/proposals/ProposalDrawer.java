package z3ed.agentpanels.proposals;

import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.agentpanels.parts.Links;
import z3ed.api.Service;
import z3ed.api.workspace.Proposals;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Parts;

/// Where a person reviews proposals, and decides on them.
@Service(Panel.class)
public final class ProposalDrawer implements Panel {
  @Override
  public Card card() {
    return new Card(
        "ProposalDrawer",
        "Agent Proposals",
        Dock.CENTER,
        "Debug",
        80,
        "3,1.5 10,1.5 13,4.5 13,14.5 3,14.5 z;5.5,9 7.5,11 10.5,6.5");
  }

  @Override
  public JComponent create(View view) {
    return view.romFile().isEmpty() ? Parts.needsRom() : new Drawer(view).component();
  }

  @Override
  public boolean shows(String entry) {
    return entry.startsWith(Links.PROPOSAL);
  }

  @Override
  public Stream<Match> search(String text, Job job) {
    String wanted = text.toLowerCase(Locale.ROOT);
    return job.caller().services(Proposals.class).stream()
        .flatMap(proposals -> proposals.list(job.caller()).stream())
        .filter(
            one -> one.id().equals(text) || one.prompt().toLowerCase(Locale.ROOT).contains(wanted))
        .map(one ->
            new Match("Proposal: " + Parts.brief(one.prompt(), 80), Links.PROPOSAL + one.id()));
  }
}
