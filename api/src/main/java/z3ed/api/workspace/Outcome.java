package z3ed.api.workspace;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Text;
import z3ed.api.command.Report;

/// What an edit did, or with `--dry-run` would do.
///
/// @param ranges every byte that differs, the checksum included; growth reads as zeros
/// @param size the size of the ROM afterwards
/// @param expanded whether it grew
/// @param conflicts the clashes that `--prefer` settled
/// @param step the step of the history that it made
/// @param output the file that it went to instead of the ROM
public record Outcome(
    List<Change> changes,
    int bytesChanged,
    List<Range> ranges,
    int size,
    boolean expanded,
    List<Conflict> conflicts,
    List<String> notes,
    boolean dryRun,
    @Nullable Integer step,
    @Nullable String proposalId,
    @Nullable String output)
    implements Report, Proposals.Source {

  public Outcome withNote(String note) {
    return new Outcome(
        changes,
        bytesChanged,
        ranges,
        size,
        expanded,
        conflicts,
        Stream.concat(notes.stream(), Stream.of(note)).toList(),
        dryRun,
        step,
        proposalId,
        output);
  }

  @Override
  public String text() {
    var lines = new StringJoiner("\n");
    if (!changes.isEmpty()) {
      lines.add(Change.sample(changes));
    }
    conflicts.forEach(conflict -> lines.add("Settled: " + Text.oneLine(conflict.summary())));
    // A script may make the same remark on each of its lines.
    for (List<String> like :
        notes.stream()
            .collect(
                groupingBy(
                    note -> note.replaceAll("\\(\\d+, \\d+\\)", ""), LinkedHashMap::new, toList()))
            .values()) {
      lines.add(
          Text.oneLine(like.getFirst())
              + (like.size() > 1 ? " Likewise for %d more.".formatted(like.size() - 1) : ""));
    }
    return lines.add(ending()).toString();
  }

  /// The line that says what was written.
  public String ending() {
    String amount = Change.total(changes, bytesChanged);
    if (output != null) {
      return "Wrote %s (%s). The ROM is as it was."
          .formatted(Text.oneLine(output), ranges.isEmpty() ? Numbers.size(size) : amount);
    }
    if (step != null) {
      return "Saved as step %d (%s).".formatted(step, amount);
    }
    if (proposalId != null) {
      return Proposals.announce(proposalId, amount);
    }
    return bytesChanged > 0 || expanded
        ? "Dry run (%s). Nothing was written.".formatted(amount)
        : "No change.";
  }
}
