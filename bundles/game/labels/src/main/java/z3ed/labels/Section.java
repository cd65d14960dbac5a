package z3ed.labels;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/// A heading such as `[room]` in another editor's file, and the lines under it. Those before the
/// first heading have the name "".
record Section(String name, List<Line> lines) {
  /// `text` is as it stands, and never empty.
  record Line(Path file, int number, String text) {
    @Override
    public String toString() {
      return file.getFileName() + " line " + number;
    }
  }

  static List<Section> split(Path file, String text) {
    var sections = new ArrayList<>(List.of(new Section("", new ArrayList<>())));
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      Matcher heading = LabelFile.SECTION.matcher(line.strip());
      if (heading.matches()) {
        sections.add(new Section(heading.group(1), new ArrayList<>()));
      } else if (!line.isEmpty()) {
        sections.getLast().lines().add(new Line(file, number, line));
      }
    }
    return sections;
  }

  List<Line> without(String commentMark) {
    return lines.stream().filter(line -> !line.text().strip().startsWith(commentMark)).toList();
  }

  /// Why its lines are skipped, if it holds nothing that z3ed has labels for.
  String unknown() {
    return name.isEmpty()
        ? "it stands before any section"
        : "z3ed has no labels for [%s]".formatted(name);
  }

  /// Its name, for comparing.
  String key() {
    return name.toLowerCase(Locale.ROOT);
  }
}
