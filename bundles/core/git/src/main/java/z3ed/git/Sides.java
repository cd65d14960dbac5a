package z3ed.git;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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

  /// Whether `rom` has none of the changes that we alone made, and comes from their version. It may
  /// instead come from ours, with our changes taken back or settled by hand.
  boolean isTheirs(RomBytes rom, Call call) {
    if (rom.equals(ours.bytes())) {
      return false;
    }
    Set<Change> our = changesIn(ours.bytes(), call);
    Set<Change> their = changesIn(theirs.bytes(), call);
    Set<Change> found = changesIn(rom, call);
    if (their.containsAll(our)
        || found.stream().anyMatch(change -> our.contains(change) && !their.contains(change))) {
      return false;
    }
    return found.stream().filter(their::contains).anyMatch(touchedBy(our).negate())
        || their.stream().allMatch(touchedBy(found));
  }

  /// The lookup spares a search for each tile of a large fill.
  private static Predicate<Change> touchedBy(Set<Change> changes) {
    Set<List<String>> places = changes.stream().map(Sides::place).collect(toSet());
    return change -> places.contains(place(change)) || changes.stream().anyMatch(change::overlaps);
  }

  private static List<String> place(Change change) {
    return List.of(change.entry(), change.at());
  }

  private Set<Change> changesIn(RomBytes rom, Call call) {
    return new HashSet<>(call.service(Workspace.class).diff(ancestor.bytes(), rom, call));
  }
}
