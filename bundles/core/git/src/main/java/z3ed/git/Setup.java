package z3ed.git;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Dispatcher;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;

@Verb("git setup")
@Command(description = "Make git diff and merge this repository's ROMs by meaning.")
public final class Setup implements Action<Setup.Done> {
  private static final String ATTRIBUTES = ".gitattributes";
  private static final List<String> LINES =
      List.of(
          "*.[sS][fF][cC] -text diff=z3ed merge=z3ed", "*.[sS][mM][cC] -text diff=z3ed merge=z3ed");

  /// Both lists are empty if all was in place.
  public record Done(String repository, List<String> attributesAdded, List<String> configSet)
      implements Report {
    @Override
    public String text() {
      var lines = new StringJoiner("\n");
      String where = Text.oneLine(repository);
      lines.add(
          attributesAdded.isEmpty() && configSet.isEmpty()
              ? where + " was already set up."
              : "In %s, git now diffs and merges .sfc and .smc files by meaning.".formatted(where));
      if (!attributesAdded.isEmpty()) {
        lines.add("Commit " + ATTRIBUTES + ".");
      }
      return lines
          .add(
              "git does not clone its settings, so each teammate runs `z3ed git setup` once in their clone.")
          .toString();
    }
  }

  @Override
  public Done run(Invocation caller) {
    Repository repository = Repository.of(caller);
    Map<String, String> settings = settings(launcher(caller));
    List<String> added = addAttributes(repository.root().resolve(ATTRIBUTES));
    var set = new ArrayList<String>();
    List<String> present = repository.fields("config", "--local", "--list", "-z");
    settings.forEach((key, value) -> {
      if (!present.contains(key + "\n" + value)) {
        var _ = repository.run("config", "--local", "--replace-all", key, value);
        set.add(key);
      }
    });
    warnOfOtherRules(repository);
    caller.warn(
        "a ROM holds the whole game, so never push one to a public repository; `z3ed rom export --base CLEAN` writes only your changes, as text");
    return new Done(repository.root().toString(), added, set);
  }

  private static String launcher(Invocation caller) {
    // On Windows too, git runs it in a bash of its own.
    return AtomicFile.resolve(caller.service(Dispatcher.class).home().resolve("bin/z3ed"))
        .toString()
        .replace(File.separatorChar, '/');
  }

  /// git hands each command to the shell, and in a merge driver's it first expands `%`.
  private static Map<String, String> settings(String launcher) {
    String z3ed = "'" + launcher.replace("'", "'\\''") + "' git ";
    String merge = z3ed.replace("%", "%%") + "merge-driver ";
    var settings = new LinkedHashMap<String, String>();
    settings.put("diff.z3ed.command", z3ed + "diff-driver --");
    // `git log` and `git show` run no external diff unless they are told to.
    settings.put("diff.z3ed.textconv", z3ed + "textconv --");
    settings.put("diff.z3ed.xfuncname", "^" + RomLines.HEADING + "(.*)$");
    settings.put("diff.z3ed.binary", "true");
    settings.put("merge.z3ed.name", "ROMs, by meaning");
    settings.put("merge.z3ed.driver", merge + "-- %O %A %B %P");
    settings.put("merge.z3ed.recursive", "z3ed-ancestors");
    settings.put("merge.z3ed-ancestors.name", "common ancestors of ROMs, by meaning");
    settings.put("merge.z3ed-ancestors.driver", merge + "--ancestors -- %O %A %B %P");
    return settings;
  }

  /// Appends the lines that are missing, with the file's own line ending, and returns them.
  private static List<String> addAttributes(Path file) {
    if (Files.isSymbolicLink(file)) {
      throw new UserError(file + " is a symbolic link, which git does not follow")
          .hint("replace it with a plain file");
    }
    Bytes content = Files.exists(file) ? Bytes.read(file, Text.LIMIT) : Bytes.EMPTY;
    String text = Text.decode(content, file);
    List<String> present = text.lines().map(line -> line.strip().replaceAll("\\s+", " ")).toList();
    List<String> missing = LINES.stream().filter(line -> !present.contains(line)).toList();
    if (!missing.isEmpty()) {
      String end = text.contains("\r\n") ? "\r\n" : "\n";
      String start = text.isEmpty() || text.endsWith("\n") ? "" : end;
      AtomicFile.write(file, content.concat(Bytes.utf8(start + String.join(end, missing) + end)));
    }
    return missing;
  }

  /// A later line or a deeper file wins over ours, and a filter hands the drivers something else.
  private static void warnOfOtherRules(Repository repository) {
    for (String rom :
        repository.fields("ls-files", "-z", "--cached", "--others", "--exclude-standard").stream()
            .filter(Repository::isRom)
            .distinct()
            .toList()) {
      List<String> answer =
          repository.fields("check-attr", "-z", "diff", "merge", "filter", "--", rom);
      if (!answer.get(2).equals("z3ed") || !answer.get(5).equals("z3ed")) {
        repository
            .caller()
            .warn(
                "another rule for %s wins over ours (diff: %s, merge: %s); remove it from its attributes file"
                    .formatted(rom, answer.get(2), answer.get(5)));
      }
      if (answer.get(8).equals("lfs")) {
        repository
            .caller()
            .warn(rom + " is kept in Git LFS, so a merge sees only its pointer and will stop");
      }
    }
  }
}
