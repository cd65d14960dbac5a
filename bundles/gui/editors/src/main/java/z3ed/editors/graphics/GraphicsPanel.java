package z3ed.editors.graphics;

import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.Service;
import z3ed.editors.parts.Named;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

@Service(Panel.class)
public final class GraphicsPanel implements Panel {
  @Override
  public Card card() {
    return new Card(
        "Graphics",
        "Graphics Editor",
        Dock.CENTER,
        "View",
        40,
        "2,2.5 14,2.5 14,13.5 2,13.5 z; 2,11.5 6,7.5 9,10.5 11,8.5 14,11.5; o 10.5,5.5 1");
  }

  @Override
  public JComponent create(View view) {
    return new GraphicsEditor(view).content();
  }

  @Override
  public boolean shows(String entry) {
    return Sheets.at(entry).isPresent();
  }

  /// By a label or a number. A use alone would offer a hundred.
  @Override
  public Stream<Match> search(String text, Job job) {
    return Named.fitting(
            Sheets.named(job.caller().names(), _ -> ""),
            text.replaceFirst("(?i)^\\s*sheet\\s+(?=\\S)", ""))
        .stream()
        .map(sheet -> new Match("Sheet " + sheet, Sheets.ALL.get(sheet.id()).key().path()));
  }
}
