package z3ed.editors.message;

import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.Service;
import z3ed.editors.parts.Named;
import z3ed.message.Message;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

@Service(Panel.class)
public final class MessagePanel implements Panel {
  private static final int MOST_SHOWN = 80;

  @Override
  public Card card() {
    return new Card(
        "Message",
        "Message Editor",
        Dock.CENTER,
        "View",
        50,
        "2,2.5 14,2.5 14,11 7.5,11 4.5,14 4.5,11 2,11 z; 5,5.5 11,5.5; 5,8 9,8");
  }

  @Override
  public JComponent create(View view) {
    return new MessageEditor(view).content();
  }

  @Override
  public boolean shows(String entry) {
    return entry.startsWith("message/");
  }

  @Override
  public Stream<Match> search(String text, Job job) {
    return Named.fitting(
            Book.read(job).rows(), text.replaceFirst("(?i)^\\s*message\\s+(?=[$\\d])", ""))
        .stream()
        .map(row -> {
          String line = "Message " + row;
          return new Match(
              line.length() > MOST_SHOWN ? line.substring(0, MOST_SHOWN) + "…" : line,
              Message.key(row.id()).path());
        });
  }
}
