package z3ed.editors.palette;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.Numbers;
import z3ed.api.Service;
import z3ed.editors.parts.Named;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

@Service(Panel.class)
public final class PalettePanel implements Panel {
  @Override
  public Card card() {
    return new Card(
        "Palette",
        "Palette Editor",
        Dock.CENTER,
        "View",
        30,
        "o 8,5.3 3.6; o 5,10.5 3.6; o 11,10.5 3.6");
  }

  @Override
  public JComponent create(View view) {
    return new PaletteEditor(view).content();
  }

  @Override
  public boolean shows(String entry) {
    return entry.startsWith("palette/");
  }

  /// A group by its name or what it colours, or with a number after that one of its palettes.
  @Override
  public Stream<Match> search(String text, Job job) {
    String[] words = text.strip().split("\\s+(?=\\S+$)", 2);
    boolean numbered = words.length == 2 && words[1].length() < 9 && Numbers.isNumber(words[1]);
    int id = numbered ? Numbers.parse(words[1]) : 0;
    // Under ids that no number finds, as the groups have none.
    List<Named> groups =
        Groups.ALL.stream()
            .map(group ->
                new Named(-1 - Groups.ALL.indexOf(group), "Palette " + group, Groups.about(group)))
            .toList();
    return Named.fitting(groups, numbered ? words[0] : text).stream()
        .map(found -> Groups.ALL.get(-1 - found.id()))
        .filter(group -> id >= 0 && id < group.keys().size())
        .map(group ->
            new Match(
                "Palette %s %d: %s".formatted(group, id, Groups.about(group)),
                group.key(id).path()));
  }
}
