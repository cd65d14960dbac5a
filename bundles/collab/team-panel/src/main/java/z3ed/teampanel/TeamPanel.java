package z3ed.teampanel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import z3ed.api.Service;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.Extension;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Parts;

/// The shared session, in the workbench. As an extension it keeps the open ROM in its session, and
/// as a panel it shows that.
@Service({Panel.class, Extension.class})
public final class TeamPanel implements Panel, Extension {
  static final String NAME = "Team";

  /// By window. The panel may be opened before the extension is attached.
  private final Map<JRootPane, Presence> presences = new ConcurrentHashMap<>();

  @Override
  public Card card() {
    return new Card(
        NAME,
        "Collaboration",
        Dock.SIDE,
        "Debug",
        95,
        "o 6,5 2.5;1.5,13.5 2,11 4,9.5 8,9.5 10,11 10.5,13.5;10.5,3 12,4 12,6 10.5,7;12,9.5 14,11 14.5,13.5");
  }

  @Override
  public void attach(View view, Invocation caller) {
    Presence presence = presenceIn(view);
    view.onClose(() -> presences.remove(view.root()));
    presence.start(view, caller.dataDir());
  }

  @Override
  public JComponent create(View view) {
    return view.romFile().isEmpty()
        ? Parts.needsRom()
        : new TeamPane(view, presenceIn(view)).component();
  }

  private Presence presenceIn(View view) {
    return presences.computeIfAbsent(view.root(), _ -> new Presence());
  }
}
