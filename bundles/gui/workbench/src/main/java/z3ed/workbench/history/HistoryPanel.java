package z3ed.workbench.history;

import javax.swing.JComponent;
import z3ed.api.Service;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

/// Every state that the ROM's file has been in, and the safe points among them.
@Service(Panel.class)
public final class HistoryPanel implements Panel {
  @Override
  public Card card() {
    return new Card("History", "History", Dock.SIDE, "View", 70, "o 8,8 6; 8,4.5 8,8 10.5,9.5");
  }

  @Override
  public JComponent create(View view) {
    return new Timeline(view).component();
  }
}
