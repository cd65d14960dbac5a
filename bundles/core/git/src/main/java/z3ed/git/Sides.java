package z3ed.git;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import z3ed.api.Bytes;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedBytes;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// The three versions of a ROM that a merge starts from.
record Sides(RomFile ancestor, RomFile ours, RomFile theirs) {
  /// git merges whole files, so the copier header is theirs if they alone changed it.
  Bytes copierHeader() {
    return (ours.copierHeader().equals(ancestor.copierHeader()) ? theirs : ours).copierHeader();
  }

  boolean headersDiffer() {
    return !ours.copierHeader().equals(theirs.copierHeader());
  }

  /// If `rom` lacks some of our changes, how it differs from our version in the entries that we
  /// changed. In an entry, another value in the place of ours is no lack, as that is how a clash is
  /// settled.
  List<Change> takenBackIn(RomBytes rom, Call call) {
    if (rom.equals(ours.bytes())) {
      return List.of();
    }
    Workspace workspace = call.service(Workspace.class);
    Difference committed = workspace.difference(ancestor.bytes(), ours.bytes(), call);
    Difference since = workspace.difference(ours.bytes(), rom, call);
    // A merge takes raw changes whole, so one other byte among ours would hide a loss of the rest.
    boolean hasOurCode = !raw(committed).overlaps(raw(since));
    if (!rom.equals(theirs.bytes()) && hasOurCode && hasOurs(rom, call)) {
      return List.of();
    }
    Set<String> changed = committed.changes().stream().map(Change::entry).collect(toSet());
    return since.changes().stream().filter(change -> changed.contains(change.entry())).toList();
  }

  private static Ranges raw(Difference difference) {
    return Ranges.of(
        difference.bytes().stream()
            .filter(run -> run.holds() == ChangedBytes.Holds.RAW)
            .map(ChangedBytes::range)
            .toList());
  }

  /// A merge tells, where comparing two diffs would be misled by elements that moved up their list.
  private boolean hasOurs(RomBytes rom, Call call) {
    Workspace workspace = call.service(Workspace.class);
    Draft draft = workspace.draft(rom, call, true);
    try {
      draft.merge(ancestor.bytes(), ours.bytes(), _ -> Side.OURS);
      return workspace.diff(rom, draft.finish(), call).isEmpty();
    } catch (UserError e) {
      if (e.kind() != UserError.Kind.CONFLICT) {
        throw e;
      }
      // What it lacks does not even fit.
      return false;
    }
  }
}
