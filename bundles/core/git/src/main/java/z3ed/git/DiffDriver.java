package z3ed.git;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

@Verb("git diff-driver")
@Command(description = "For git to call: the changes between two versions of a ROM.")
public final class DiffDriver implements Action<Lines> {
  private static final int UNMERGED = 1;
  private static final int CHANGED = 7;
  private static final int RENAMED = 9;

  @Parameters(
      paramLabel = "WORD",
      arity = "1..*",
      description =
          "The path, and then the file, hash and mode of each version, as git gives them.")
  List<String> words = List.of();

  @Override
  public Lines run(Invocation caller) {
    String path = words.getFirst();
    if (words.size() == UNMERGED) {
      return new Lines(List.of("* Unmerged path " + path));
    } else if (words.size() < CHANGED || words.size() > RENAMED) {
      throw UserError.usage("git gives a diff driver 1, 7 or 9 arguments, not " + words.size())
          .hint("to compare two files, use `z3ed rom diff`");
    }
    String newPath = words.size() > CHANGED ? words.get(CHANGED) : path;
    var lines = new ArrayList<>(List.of("diff --z3ed a/%s b/%s".formatted(path, newPath)));
    String oldMode = words.get(3);
    String newMode = words.get(6);
    if (!oldMode.equals(newMode) && !oldMode.equals(".") && !newMode.equals(".")) {
      lines.add("mode %s -> %s".formatted(oldMode, newMode));
    }
    lines.addAll(
        changes(
            Version.of(words.get(1), caller),
            Version.of(words.get(4), caller),
            caller.withRom(Path.of(newPath))));
    return new Lines(lines);
  }

  /// Nothing is cut, as git has a pager.
  private static List<String> changes(Version before, Version after, Invocation caller) {
    RomFile was = before.rom();
    RomFile now = after.rom();
    if (was == null || now == null) {
      return List.of(before.description() + " -> " + after.description());
    }
    Difference difference =
        caller.service(Workspace.class).difference(was.bytes(), now.bytes(), caller);
    var lines = new ArrayList<>(difference.summary().text().lines().toList());
    if (!difference.entries().isEmpty()) {
      lines.add("");
      difference.changes().forEach(change -> lines.add(change.summary()));
    } else if (!was.equals(now)) {
      lines.add("The files differ only in size, checksum, copier header or where data is stored.");
    }
    lines.addAll(difference.notes());
    return lines;
  }
}
