package z3ed.git;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// The three versions of a ROM that a merge starts from.
record Sides(RomFile ancestor, RomFile ours, RomFile theirs) {
  /// git merges whole files, so the copier header is theirs if they alone changed it.
  Bytes copierHeader() {
    return (ours.copierHeader().equals(ancestor.copierHeader()) ? theirs : ours).copierHeader();
  }

  /// Whether we alone made some changes, and `rom` has none of them.
  boolean hasNothingOfOurs(RomBytes rom, Call call) {
    Set<Change> own = changesIn(ours.bytes(), call);
    own.removeAll(changesIn(theirs.bytes(), call));
    return !own.isEmpty() && Collections.disjoint(own, changesIn(rom, call));
  }

  private Set<Change> changesIn(RomBytes rom, Call call) {
    return new HashSet<>(call.service(Workspace.class).diff(ancestor.bytes(), rom, call));
  }
}
