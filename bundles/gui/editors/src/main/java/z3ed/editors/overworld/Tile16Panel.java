package z3ed.editors.overworld;

import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.overworld.Tile16;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

/// Adds the Tile16 Editor.
@Service(Panel.class)
public final class Tile16Panel implements Panel {
  static final String ICON = "2,2 14,2 14,14 2,14 z; 8,2 8,14; 2,8 14,8";

  @Override
  public Card card() {
    return new Card("Tile16Editor", "Tile16 Editor", Dock.SIDE, "View", 60, ICON);
  }

  @Override
  public JComponent create(View view) {
    return new Tile16Editor(view).start();
  }

  @Override
  public boolean shows(String entry) {
    return entry.matches("overworld/tile16/0x\\p{XDigit}{1,3}");
  }

  @Override
  public Stream<Match> search(String text, Job job) {
    try {
      return OverworldPanel.found(text, "Tile", Catalog.names(job), Tile16::key);
    } catch (UserError _) {
      // The editor says why they cannot be read.
      return Stream.empty();
    }
  }
}
