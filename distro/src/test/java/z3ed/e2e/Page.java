package z3ed.e2e;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Text;

/// A page of Markdown, as far as the tests of the manual need to know it.
record Page(Path file, String text) {
  private static final Pattern FENCED = Pattern.compile("(?ms)^( *)```([^\n]*)\n(.*?)^ *```$");

  /// A fenced block. `tags` are the words after its fence, of which a reader sees none.
  record Block(List<String> tags, String text) {
    boolean isShell() {
      return tags.contains("sh") || tags.contains("console");
    }

    Optional<String> savedAs() {
      return tags.stream()
          .filter(tag -> tag.startsWith("file="))
          .map(tag -> tag.substring(5))
          .findFirst();
    }

    /// In a `console` block, the lines after `$ `. In any other, every line.
    List<Example> examples() {
      var examples = new ArrayList<Example>();
      for (String line : text.replaceAll("\\\\\n *", "").lines().toList()) {
        if (tags.contains("console") && !line.startsWith("$ ")) {
          examples.getLast().shown().add(line);
        } else if (!line.isBlank() && !line.startsWith("#")) {
          examples.add(new Example(line.replaceAll("^\\$ | +# .*", ""), new ArrayList<>()));
        }
      }
      return examples;
    }
  }

  /// A command line, and the output that is shown under it.
  record Example(String line, List<String> shown) {
    boolean fails() {
      return shown.stream().anyMatch(output -> output.startsWith("error: "));
    }
  }

  static Page at(String path) {
    return new Page(Desk.ROOT.resolve(path), Text.read(Desk.ROOT.resolve(path)));
  }

  /// Every page of the manual.
  static List<Page> all() {
    return Stream.concat(
            Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md", "plugin-template/README.md"),
            Tree.files(Desk.ROOT.resolve("docs")).stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".md"))
                .sorted())
        .map(Page::at)
        .toList();
  }

  List<Block> blocks() {
    return FENCED
        .matcher(text)
        .results()
        .map(
            m -> new Block(List.of(m.group(2).split(" ")), m.group(3).indent(-m.group(1).length())))
        .toList();
  }

  /// The code within its sentences and tables.
  List<String> spans() {
    return find("`([^`]+)`", prose()).map(span -> span.replace("\\|", "|")).toList();
  }

  /// The targets of its links and pictures, but for those on the web.
  List<String> links() {
    return find("(?:]\\(|<img src=\")([^)\"\\s]+)", prose().replaceAll("`[^`]+`", ""))
        .filter(target -> !target.contains("://"))
        .toList();
  }

  /// What GitHub calls its headings.
  Set<String> anchors() {
    var anchors = new HashSet<String>();
    for (String heading : find("(?m)^#+ (.*)", prose()).toList()) {
      String name = heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
      String unique = name;
      for (int n = 1; !anchors.add(unique); n++) {
        unique = name + "-" + n;
      }
    }
    return anchors;
  }

  private String prose() {
    return FENCED.matcher(text).replaceAll("");
  }

  private static Stream<String> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
  }

  @Override
  public String toString() {
    return Desk.ROOT.relativize(file).toString();
  }
}
