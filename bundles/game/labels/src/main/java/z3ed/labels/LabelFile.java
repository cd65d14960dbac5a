package z3ed.labels;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

/// `.yaze/labels.txt`: sections such as `[room]`, each with lines such as `0x05=Name`. People edit
/// it too, so changing one label leaves every other line as it is.
final class LabelFile {
  static final String NAME = "labels.txt";
  private static final String HEADING = "# z3ed labels, format 1";
  private static final Pattern SECTION = Pattern.compile("\\[\\s*(.*?)\\s*]");
  private static final Pattern FORMAT = Pattern.compile("# z3ed labels, format (\\d+)");

  private final Path file;
  private final List<String> lines;

  /// Each label by the index of its line, and each section's last line.
  private final SortedMap<Integer, Label> labels = new TreeMap<>();

  private final Map<String, Integer> sectionEnds = new HashMap<>();

  private LabelFile(Path file, List<String> lines) {
    this.file = file;
    this.lines = lines;
    var seen = new HashMap<String, Label>();
    String type = null;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      try {
        if (FORMAT.matcher(line).matches() && !line.equals(HEADING)) {
          throw new UserError("this format needs a newer z3ed");
        } else if (line.isEmpty() || line.startsWith("#")) {
          continue;
        }
        Matcher section = SECTION.matcher(line);
        if (section.matches()) {
          type = Labels.type(section.group(1));
        } else if (type == null || !line.contains("=")) {
          throw new UserError(
              "expected a section such as [room], or under one a label such as 0x05=Name");
        } else {
          String[] parts = line.split("=", 2);
          if (Label.written(parts[1]).isEmpty()) {
            continue;
          }
          var label = new Label(type, Numbers.parse(parts[0].strip()), Label.written(parts[1]));
          if (seen.put(type + " " + label.id(), label) != null) {
            throw new UserError("%s %s has a label already".formatted(type, parts[0].strip()));
          }
          labels.put(i, label);
        }
        sectionEnds.put(type, i);
      } catch (UserError e) {
        throw e.in("%s line %d".formatted(file, i + 1), UserError.Kind.FAILED);
      }
    }
  }

  static LabelFile read(Project project) {
    Path file = project.file(NAME);
    return new LabelFile(
        file, Files.exists(file) ? Text.read(file).lines().toList() : List.of(HEADING));
  }

  List<Label> labels() {
    return List.copyOf(labels.values());
  }

  /// Writes the file with this label changed, added or, for null, removed.
  void write(String type, int id, @Nullable Label label) {
    var edited = new ArrayList<>(lines);
    List<String> line =
        label == null ? List.of() : List.of(Numbers.hex(id, 2) + "=" + label.name());
    Optional<Integer> existing =
        labels.entrySet().stream()
            .filter(e -> e.getValue().type().equals(type) && e.getValue().id() == id)
            .map(Map.Entry::getKey)
            .findFirst();
    if (existing.isPresent()) {
      edited.remove((int) existing.get());
      edited.addAll(existing.get(), line);
    } else if (label == null) {
      throw new UserError("the project has no label for %s %s".formatted(type, Numbers.hex(id, 2)));
    } else if (sectionEnds.containsKey(type)) {
      edited.addAll(sectionEnds.get(type) + 1, line);
    } else {
      edited.addAll(List.of("", "[" + type + "]"));
      edited.addAll(line);
    }
    AtomicFile.write(file, Bytes.utf8(String.join("\n", edited) + "\n"));
  }
}
