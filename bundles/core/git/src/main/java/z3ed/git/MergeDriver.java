package z3ed.git;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// Works on a draft: git's files are temporary, so they get no lock and no history.
@Verb("git merge-driver")
@Command(description = "For git to call: merge three versions of a ROM into the second.")
public final class MergeDriver implements Action<Lines> {
  @Parameters(index = "0", paramLabel = "BASE", description = "The common ancestor.")
  String base = "";

  @Parameters(
      index = "1",
      paramLabel = "OURS",
      description = "Our version, which the result replaces.")
  String ours = "";

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  String theirs = "";

  @Parameters(index = "3", paramLabel = "PATH", description = "The ROM's path in the repository.")
  String path = "";

  @Option(
      names = "--ancestors",
      description = "The two are common ancestors of a criss-cross merge.")
  boolean ancestors;

  @Override
  public Lines run(Invocation anyRom) {
    Invocation caller = anyRom.withRom(Path.of(path));
    try {
      List<String> lines = merge(caller);
      return new Lines(ancestors ? List.of() : lines);
    } catch (UserError e) {
      if (!ancestors || e.kind() != UserError.Kind.CONFLICT) {
        throw explained(e);
      }
      // git would take ours for the ancestor, and then see no clash where the two sides still have
      // one.
      AtomicFile.write(caller.cwd().resolve(ours), content(base, caller));
      return new Lines(List.of());
    }
  }

  private List<String> merge(Invocation caller) {
    Bytes ancestor = content(base, caller);
    if (ancestor.size() == 0) {
      throw Resolve.noAncestor();
    }
    var sides =
        new Sides(
            RomFile.parse(ancestor, "the common ancestor"),
            RomFile.parse(content(ours, caller), "our version"),
            RomFile.parse(content(theirs, caller), "their version"));
    RomBytes our = sides.ours().bytes();
    Workspace workspace = caller.service(Workspace.class);
    Draft draft = workspace.draft(our, caller, true);
    draft.merge(sides.ancestor().bytes(), sides.theirs().bytes(), null);
    RomBytes merged = draft.finish();
    Difference brought = workspace.difference(our, merged, caller);
    var lines =
        new ArrayList<>(
            ("Merged " + Text.oneLine(path) + " by meaning. " + brought.summary().text())
                .lines()
                .toList());
    lines.addAll(draft.notes());
    if (!ancestors) {
      var write = new PolicyEvaluator.Candidate(our, merged, brought.changes(), null);
      lines.addAll(workspace.admit(caller, new EditOptions(), write));
    }
    AtomicFile.write(caller.cwd().resolve(ours), sides.copierHeader().concat(merged));
    return lines;
  }

  private static Bytes content(String name, Invocation caller) {
    return RomFile.content(caller.cwd().resolve(name));
  }

  private static boolean hintsAt(UserError error, String options) {
    return error.hints().stream().anyMatch(hint -> hint.matches(".*--(" + options + ").*"));
  }

  private UserError explained(UserError cause) {
    UserError error = cause.in(path);
    if (hintsAt(cause, "prefer")) {
      error
          .hint(
              "to settle them and keep all else of both sides: `z3ed git resolve --prefer ours`, or theirs")
          .hint(
              "ours is what is checked out; in a rebase or `git stash pop`, your own changes are theirs");
    } else if (cause.details().containsKey("conflicts")) {
      error.hint("edit the ROM to make room, and then `z3ed git resolve` makes this merge again");
    } else if (hintsAt(cause, "force|yes|override")) {
      error.hint("`z3ed git resolve` makes this merge again, and takes those options");
    }
    return error.hint("the file is still ours, whole; `git status` tells how to back out");
  }
}
