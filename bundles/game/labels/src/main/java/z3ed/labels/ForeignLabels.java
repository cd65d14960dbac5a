package z3ed.labels;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Text;
import z3ed.api.UserError;

/// The labels in another editor's file, and what in it is not one.
final class ForeignLabels {
  /// A line that was not taken.
  record Skip(String reason, String place) {}

  private static final Pattern OWN_NUMBER = Pattern.compile("(\\p{XDigit}{2})\\s+(\\S.*)");

  private final Map<String, Label> labels = new LinkedHashMap<>();
  private final List<Skip> skips = new ArrayList<>();

  /// Reads a yaze project, a yaze label file or ZScream's names, telling which by the content.
  static ForeignLabels read(Path path) {
    Path file = Files.isDirectory(path) ? YazeFiles.projectIn(path) : path;
    String text = Text.read(file);
    var found = new ForeignLabels();
    List<Section> sections = Section.split(file, text);
    if (ZScreamNames.recognises(sections)) {
      ZScreamNames.read(sections, found);
    } else {
      YazeFiles.read(file, text, sections, found);
    }
    return found;
  }

  List<Label> labels() {
    return List.copyOf(labels.values());
  }

  List<Skip> skips() {
    return List.copyOf(skips);
  }

  /// A later name for the same thing wins, as it does in both editors.
  void add(String type, int id, String text, Section.Line line) {
    String name = withoutNumber(id, text.replaceAll("[\\s\\h]+", " ").strip());
    if (name.isEmpty()) {
      skip("the name is empty", line);
      return;
    }
    try {
      Label earlier = labels.put(Label.thing(type, id), new Label(type, id, name));
      if (earlier != null) {
        skip("a later line names it again", earlier.thing());
      }
    } catch (UserError e) {
      skip(e.getMessage(), line);
    }
  }

  /// Both editors make the number a part of some names, as in `0A Octorok`.
  private static String withoutNumber(int id, String name) {
    Matcher numbered = OWN_NUMBER.matcher(name);
    return numbered.matches() && HexFormat.fromHexDigits(numbered.group(1)) == id
        ? numbered.group(2)
        : name;
  }

  void skip(String reason, Object place) {
    skips.add(new Skip(reason, place.toString()));
  }
}
