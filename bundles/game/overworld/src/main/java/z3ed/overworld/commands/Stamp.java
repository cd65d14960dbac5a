package z3ed.overworld.commands;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.rom.Grid;

/// A rectangle of tiles with a name, kept in the project as `.yaze/stamps/NAME.txt`: a line for
/// each row, with `-` where the ground shows through.
record Stamp(String name, Grid tiles) {
  private static final String HEADING = "# z3ed stamp, format 1";
  private static final String FOLDER = "stamps";
  private static final String ENDING = ".txt";
  private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N} '-]{0,63}(?<! )");

  /// A name is also a file's, so it has one spelling and no path in it.
  static String canonical(String name) {
    String folded = name.toLowerCase(Locale.ROOT).replace('_', ' ');
    if (!NAME.matcher(folded).matches()) {
      throw UserError.usage(
          "'%s' cannot name a stamp: start with a letter, and use letters, digits, spaces and hyphens"
              .formatted(name));
    }
    return folded;
  }

  static String fileName(String name) {
    return FOLDER + "/" + canonical(name).replace(' ', '_') + ENDING;
  }

  /// The project's stamps, by name, and their files.
  static SortedMap<String, Path> files(Project project) {
    var files = new TreeMap<String, Path>();
    if (Files.isDirectory(project.file(FOLDER))) {
      try (Stream<Path> all = Files.list(project.file(FOLDER))) {
        for (Path file : all.sorted().toList()) {
          String name = file.toFile().getName().toLowerCase(Locale.ROOT).replace('_', ' ');
          if (name.endsWith(ENDING) && !name.startsWith(".")) {
            files.put(name.substring(0, name.length() - ENDING.length()), file);
          }
        }
      } catch (IOException e) {
        throw UserError.cannot("read", project.file(FOLDER), e);
      }
    }
    return files;
  }

  static Stamp load(Project project, String name) {
    SortedMap<String, Path> files = files(project);
    Path file = files.get(canonical(name));
    if (file == null) {
      var error = UserError.usage("the project has no stamp '%s'".formatted(name));
      if (!files.isEmpty()) {
        error.hint("it has: " + String.join(", ", files.keySet()));
      }
      throw error.hint(
          "capture one: `z3ed overworld save-stamp %s --map M --x X --y Y --width W --height H`"
              .formatted(Words.quote(name)));
    }
    return new Stamp(canonical(name), parse(project.ownFile(FOLDER + "/" + file.getFileName())));
  }

  private static Grid parse(Path file) {
    var rows = new ArrayList<int[]>();
    List<String> lines = Text.read(file).lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      try {
        if (line.startsWith("# z3ed stamp, format") && !line.equals(HEADING)) {
          throw new UserError("this format needs a newer z3ed");
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          rows.add(Words.split(line).stream().mapToInt(Stamp::cell).toArray());
          if (rows.getLast().length != rows.getFirst().length) {
            throw new UserError(
                "it has %d tiles, but the first row has %d"
                    .formatted(rows.getLast().length, rows.getFirst().length));
          }
        }
      } catch (UserError e) {
        throw e.in("%s line %d".formatted(file, i + 1), UserError.Kind.FAILED);
      }
    }
    if (rows.isEmpty()) {
      throw new UserError(file + " holds no tiles");
    }
    return Grid.of(rows.getFirst().length, rows.size(), (x, y) -> rows.get(y)[x]);
  }

  private static int cell(String text) {
    return text.equals("-")
        ? Rectangle.KEEP
        : Numbers.within("a tile16", Numbers.typed(text), 0, 0xFFF);
  }

  Bytes file() {
    return Bytes.utf8(HEADING + "\n" + rows(tiles) + "\n");
  }

  static String rows(Grid tiles) {
    return IntStream.range(0, tiles.height())
        .mapToObj(y ->
            IntStream.range(0, tiles.width())
                .map(x -> tiles.get(x, y))
                .mapToObj(tile -> tile == Rectangle.KEEP ? "    -" : Numbers.hex(tile, 3))
                .collect(joining(" ")))
        .collect(joining("\n"));
  }
}
