package z3ed.labels;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
  static final Pattern SECTION = Pattern.compile("\\[\\s*(.*?)\\s*]");
  private static final Pattern FORMAT = Pattern.compile("# z3ed labels, format (\\d+)");

  private final Path file;
  private final List<String> lines;
  private final String lineEnd;

  /// Each label, and the index of its line, by what it names.
  private final Map<String, Label> labels = new LinkedHashMap<>();

  private final Map<String, Integer> lineOf = new HashMap<>();

  /// The index of each section's last line.

  private final Map<String, Integer> sectionEnds = new HashMap<>();

  private LabelFile(Path file, String text) {
    this.file = file;
    lines = text.lines().toList();
    lineEnd = text.contains("\r\n") ? "\r\n" : "\n";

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
          var label = new Label(type, Numbers.typed(parts[0].strip()), Label.written(parts[1]));
          if (labels.put(label.thing(), label) != null) {
            throw new UserError("%s %s has a label already".formatted(type, parts[0].strip()));
          }
          lineOf.put(label.thing(), i);
        }
        sectionEnds.put(type, i);
      } catch (UserError e) {
        throw e.in("%s line %d".formatted(file, i + 1), UserError.Kind.FAILED);
      }
    }
  }

  static LabelFile read(Project project) {
    Path file = project.file(NAME);
    return new LabelFile(file, Files.exists(file) ? Text.read(file) : HEADING);
  }

  List<Label> labels() {
    return List.copyOf(labels.values());
  }

  Optional<Label> find(String type, int id) {
    return Optional.ofNullable(labels.get(Label.thing(type, id)));
  }

  /// Writes the file with the labels in `set` changed or added, and without those in `removed`.
  void write(List<Label> set, List<Label> removed) {
    // What each line becomes, so that no index shifts.
    List<List<String>> edited =
        lines.stream().<List<String>>map(line -> new ArrayList<>(List.of(line))).toList();
    var newSections = new LinkedHashMap<String, List<String>>();
    removed.forEach(label -> edited.get(requireNonNull(lineOf.get(label.thing()))).clear());
    for (Label label : set) {
      String line = Numbers.hex(label.id(), 2) + "=" + label.name();
      Integer own = lineOf.get(label.thing());
      Integer sectionEnd = sectionEnds.get(label.type());
      if (own != null) {
        edited.get(own).set(0, line);
      } else if (sectionEnd != null) {
        edited.get(sectionEnd).add(line);
      } else {
        newSections
            .computeIfAbsent(label.type(), type -> new ArrayList<>(List.of("", "[" + type + "]")))
            .add(line);
      }
    }
    Stream<String> all =
        Stream.concat(edited.stream(), newSections.values().stream()).flatMap(List::stream);
    AtomicFile.write(file, Bytes.utf8(all.collect(joining(lineEnd, "", lineEnd))));
  }
}
