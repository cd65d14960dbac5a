package z3ed.labels;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.Json;

/// yaze's label files, which have sections such as `[room]` with lines such as `5=Name`, and its
/// projects, which have them as `[labels_room]` and may name a label file too.
final class YazeFiles {
  private static final String IN_PROJECT = "labels_";
  private static final String LABEL_FILE = "labels_filename";

  /// What yaze's sprite editor saves beside the ROM. Its ids are hexadecimal, with no mark.
  private static final String SPRITE_EDITOR = "sprite names";

  private YazeFiles() {}

  /// The project file of a `.yazeproj` folder.
  static Path projectIn(Path bundle) {
    Path project = bundle.resolve("project.yaze");
    if (!Files.exists(project)) {
      throw new UserError("%s is a folder, and holds no project.yaze".formatted(bundle));
    }
    return project;
  }

  static void read(Path file, String text, List<Section> sections, ForeignLabels found) {
    if (text.stripLeading().startsWith("{")
        && Json.parse(text, file).get("yaze_project") instanceof ObjectNode project) {
      readNamed(file, project.path(LABEL_FILE).asText(), found);
    } else if (sections.stream()
        .map(Section::key)
        .anyMatch(name -> name.matches("project|files|labels_.*"))) {
      readProject(file, sections, found);
    } else if (sections.size() > 1 || text.startsWith("# yaze Resource Labels")) {
      sections.forEach(section -> readSection(section, section.key(), found));
    } else {
      throw new UserError(
              "%s is not a yaze project, a yaze label file or ZScream's DefaultNames.txt"
                  .formatted(file))
          .hint("each of those has sections, such as [labels_room], [room] or [Rooms Names]");
    }
  }

  /// The label file comes first, so that the project's own labels win.
  private static void readProject(Path file, List<Section> sections, ForeignLabels found) {
    String named =
        sections.stream()
            .filter(section -> section.key().equals("files"))
            .flatMap(section -> section.lines().stream())
            .map(line -> line.text().split("=", 2))
            .filter(pair -> pair.length == 2 && pair[0].strip().equals(LABEL_FILE))
            .map(pair -> pair[1].strip())
            .reduce("", (_, later) -> later);
    boolean inBundle =
        file.endsWith("project.yaze") && Files.exists(file.resolveSibling("labels.txt"));
    readNamed(file, named.isEmpty() && inBundle ? "labels.txt" : named, found);
    for (Section section : sections) {
      if (section.key().startsWith(IN_PROJECT)) {
        readSection(section, section.key().substring(IN_PROJECT.length()), found);
      }
    }
  }

  private static void readNamed(Path project, String name, ForeignLabels found) {
    if (name.isEmpty()) {
      return;
    }
    Path file = project.resolveSibling(Text.oneLine(name).replace('\\', '/'));
    if (Files.isRegularFile(file)) {
      Section.split(file, Text.read(file))
          .forEach(section -> readSection(section, section.key(), found));
    } else {
      found.skip("the project's label file is missing", file);
    }
  }

  private static void readSection(Section section, String name, ForeignLabels found) {
    boolean bareHex = name.equals(SPRITE_EDITOR);
    Optional<String> type = bareHex ? Optional.of("sprite") : Labels.findType(name);
    for (Section.Line line : section.without("#")) {
      String[] pair = line.text().split("=", 2);
      String id = (bareHex ? "0x" : "") + pair[0].strip();
      if (line.text().isBlank()) {
        continue;
      }
      if (type.isEmpty()) {
        found.skip(section.unknown(), line);
      } else if (pair.length < 2 || !Numbers.isNumber(id) || id.length() > 8) {
        found.skip("it is not like 5=Name or 0x1F=Name", line);
      } else {
        found.add(type.get(), Numbers.parse(id), pair[1], line);
      }
    }
  }
}
