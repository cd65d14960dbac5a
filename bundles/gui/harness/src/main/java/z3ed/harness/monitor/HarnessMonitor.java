package z3ed.harness.monitor;

import javax.swing.JComponent;
import z3ed.api.Service;
import z3ed.harness.Harness;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Debug → Harness Monitor.
@Service(Panel.class)
public final class HarnessMonitor implements Panel {
  @Override
  public Card card() {
    return new Card(
        "HarnessMonitor",
        "Harness Monitor",
        Dock.BOTTOM,
        "Debug",
        100,
        "1.5,2.5 14.5,2.5 14.5,11.5 1.5,11.5 z; 5,14 11,14; 3.5,7.5 5.5,7.5 7,5 9,9.5 10.5,7.5 12.5,7.5");
  }

  @Override
  public JComponent create(View view) {
    return Harness.of(view)
        .map(harness -> new Monitor(view, harness).component())
        .orElseGet(() -> Widgets.hint("The harness is not running."));
  }
}
