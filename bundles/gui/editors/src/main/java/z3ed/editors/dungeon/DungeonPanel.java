package z3ed.editors.dungeon;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.Service;
import z3ed.dungeon.Room;
import z3ed.editors.parts.Named;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

/// The Dungeon Editor.
@Service(Panel.class)
public final class DungeonPanel implements Panel {
  private static final Pattern ENTRIES =
      Pattern.compile("dungeon/(room|sprites|entrance|spawn)/0x\\p{XDigit}{1,3}");

  @Override
  public Card card() {
    return new Card(
        "Dungeon",
        "Dungeon Editor",
        Dock.CENTER,
        "View",
        20,
        "2,14 2,2 4.5,2 4.5,4.5 6.75,4.5 6.75,2 9.25,2 9.25,4.5 11.5,4.5 11.5,2 14,2 14,14 z; 6,14 6,10 8,8 10,10 10,14");
  }

  @Override
  public JComponent create(View view) {
    return new DungeonEditor(view).build();
  }

  @Override
  public boolean shows(String entry) {
    return ENTRIES.matcher(entry).matches();
  }

  @Override
  public Stream<Match> search(String text, Job job) {
    return Named.fitting(
            Vocabulary.rooms(job.caller().names()), text.replaceFirst("(?i)^\\s*room\\s+", ""))
        .stream()
        .map(room -> new Match("Room " + room, Room.key(room.id()).path()));
  }
}
