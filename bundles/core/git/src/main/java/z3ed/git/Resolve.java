package z3ed.git;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Preference;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PreferOption;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

@Verb("git resolve")
@Command(
    description =
        "Settle a ROM that git could not merge, and stage it. --rom chooses among several.")
public final class Resolve implements Action<Resolve.Resolved> {
  private static final int BASE = 1;
  private static final int OURS = 2;
  private static final int THEIRS = 3;
  private static final int MOST_LISTED = 8;

  @Mixin PreferOption prefer;
  @Mixin EditOptions options;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "The ROM that both came from. Default: their common ancestor in git.")
  @Nullable InputFile base;

  @Option(
      names = "--take-back",
      description = "Go on though the file no longer has all the changes that we committed.")
  boolean takeBack;

  /// `next` is what to do now, if the ROM was staged.
  public record Resolved(String rom, Outcome merge, @Nullable String next) implements Report {
    @Override
    public String text() {
      return merge.text()
          + (next == null ? "" : "\nStaged %s. %s".formatted(Text.oneLine(rom), next));
    }
  }

  @Override
  public Resolved run(Invocation caller) {
    Preference preference = prefer.checked();
    Repository repository = Repository.of(caller);
    Map<String, Map<Integer, String>> unmerged = unmerged(repository);
    String path = choose(unmerged.keySet(), repository);
    Map<Integer, String> stages = requireNonNull(unmerged.get(path));
    if (!stages.containsKey(OURS) || !stages.containsKey(THEIRS)) {
      throw new UserError(
              "one side deleted or renamed %s, so there is nothing to merge".formatted(path))
          .hint("keep it with `git add`, or let it go with `git rm`");
    } else if (base == null && !stages.containsKey(BASE)) {
      throw noAncestor().in(path);
    }
    var sides =
        new Sides(
            base != null ? base.rom() : stage(repository, stages, BASE, "the common ancestor"),
            stage(repository, stages, OURS, "our version"),
            stage(repository, stages, THEIRS, "their version"));
    Workspace workspace = caller.service(Workspace.class);
    Invocation onRom = caller.withRom(repository.root().resolve(path));
    // A proposal has no copier header. The resolve after its acceptance takes that.
    options.copierHeader = sides.headersDiffer() && !options.sandbox ? sides.copierHeader() : null;
    Outcome outcome =
        workspace.edit(
            onRom,
            options,
            new Workspace.Intent(caller.commandLine(), null),
            tx -> {
              // The file is ours, with any edit made since, unless the user has swapped it.
              RomBytes before = tx.bytes();
              tx.merge(sides.ancestor().bytes(), sides.theirs().bytes(), preference);
              List<Change> lost = takeBack ? List.of() : sides.takenBackIn(before, onRom);
              if (!lost.isEmpty()) {
                throw takenBack(path, lost);
              }
            });
    if (options.copierHeader != null) {
      outcome = outcome.withNote("The copier header follows the side that changed it.");
    }
    if (!options.inPlace() || outcome.proposalId() != null) {
      return new Resolved(path, outcome, null);
    }
    var _ = repository.run("add", "--force", "--", path);
    return new Resolved(path, outcome, next(repository));
  }

  private static UserError takenBack(String path, List<Change> changes) {
    var error =
        new UserError(
            UserError.Kind.CONFLICT,
            path + " no longer has all the changes that we committed, so nothing was written");
    Change.list(changes, MOST_LISTED).lines().forEach(line -> error.hint("since then: " + line));
    return error
        .detail("changes", changes)
        .hint("if you meant that, run this again with --take-back")
        .hint(
            "if not, change those back, or drop every edit since our commit with `git checkout --ours %s`"
                .formatted(Words.quote(":/" + path)));
  }

  static UserError noAncestor() {
    return new UserError(
            UserError.Kind.CONFLICT, "both sides added this ROM, so git knows no common ancestor")
        .hint("name the ROM that both came from: `z3ed git resolve --base CLEAN`");
  }

  /// The blob of each stage of each ROM that is not merged.
  private static Map<String, Map<Integer, String>> unmerged(Repository repository) {
    var roms = new TreeMap<String, Map<Integer, String>>();
    for (String line : repository.fields("ls-files", "--unmerged", "-z")) {
      // The mode, blob, stage and path. A mode of 100… is a plain file's.
      String[] parts = line.split("[ \t]", 4);
      if (parts[0].startsWith("100") && Repository.isRom(parts[3])) {
        roms.computeIfAbsent(parts[3], _ -> new HashMap<>())
            .put(Integer.valueOf(parts[2]), parts[1]);
      }
    }
    return roms;
  }

  private static String choose(Set<String> paths, Repository repository) {
    if (paths.isEmpty()) {
      throw new UserError("git has no ROM that waits to be merged").hint("see `git status`");
    }
    Optional<Path> named = repository.caller().namedRom().map(AtomicFile::resolve);
    List<String> chosen =
        paths.stream()
            .filter(path -> named.map(repository.root().resolve(path)::equals).orElse(true))
            .toList();
    if (chosen.size() != 1) {
      throw UserError.usage(
          "choose with --rom among the ROMs that wait to be merged: " + String.join(", ", paths));
    }
    return chosen.getFirst();
  }

  private static RomFile stage(
      Repository repository, Map<Integer, String> stages, int stage, String name) {
    return RomFile.parse(
        repository.run("cat-file", "blob", requireNonNull(stages.get(stage))), name);
  }

  private static String next(Repository repository) {
    if (!repository.fields("ls-files", "--unmerged", "-z").isEmpty()) {
      return "Other files still have conflicts: see `git status`.";
    }
    return Stream.of(
            Map.entry("rebase-apply/applying", "am"),
            Map.entry("rebase-apply", "rebase"),
            Map.entry("rebase-merge", "rebase"),
            Map.entry("MERGE_HEAD", "merge"),
            Map.entry("CHERRY_PICK_HEAD", "cherry-pick"),
            Map.entry("REVERT_HEAD", "revert"))
        .filter(state -> repository.hasState(state.getKey()))
        .findFirst()
        .map(state -> "Go on with `git %s --continue`.".formatted(state.getValue()))
        .orElse("If this was `git stash pop`, finish with `git stash drop`.");
  }
}
