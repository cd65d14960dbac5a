package z3ed.workbench.document;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import z3ed.api.RomBytes;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;

/// Edits that no file holds.
///
/// @param edits what was done, in order
record Unsaved(RomFile base, RomBytes working, List<String> edits) {
  private static final int MOST_DESCRIBED = 3;

  boolean isEmpty() {
    return working.equals(base.bytes());
  }

  String description() {
    List<String> kinds =
        edits.stream()
            .collect(groupingBy(edit -> edit, LinkedHashMap::new, counting()))
            .entrySet()
            .stream()
            .map(kind ->
                kind.getKey()
                    + (kind.getValue() > 1 ? " (%d times)".formatted(kind.getValue()) : ""))
            .toList();
    return "workbench: "
        + kinds.stream().limit(MOST_DESCRIBED).collect(joining("; "))
        + (kinds.size() > MOST_DESCRIBED
            ? "; and %d more".formatted(kinds.size() - MOST_DESCRIBED)
            : "");
  }

  /// Returns the proposal's id.
  String propose(Invocation caller) {
    var work =
        new Proposals.Work(
            description(),
            null,
            List.of(),
            Stream.concat(Stream.of("Edited in the workbench, and not saved:"), edits.stream())
                .toList(),
            List.of(),
            base,
            working,
            new TreeMap<>());
    return caller.service(Proposals.class).create(caller, work).id();
  }
}
