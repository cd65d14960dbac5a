package z3ed.agentpanels.chat;

import javax.swing.JComponent;
import z3ed.agentpanels.parts.Links;
import z3ed.api.Service;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Parts;

/// The terminal chat's conversations, beside the editors.
@Service(Panel.class)
public final class AgentChat implements Panel {
  @Override
  public Card card() {
    return new Card(
        "AgentChat",
        "Agent Chat",
        Dock.SIDE,
        "Debug",
        90,
        "2,2.5 14,2.5 14,11 7.5,11 4.5,14 4.5,11 2,11 z;5,5.5 11,5.5;5,8 9,8");
  }

  @Override
  public JComponent create(View view) {
    return view.romFile().isEmpty() ? Parts.needsRom() : new ChatPane(view).component();
  }

  @Override
  public boolean shows(String entry) {
    return entry.startsWith(Links.PLAN);
  }
}
