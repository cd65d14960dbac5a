package z3ed.message.proof;

import java.util.HashSet;
import java.util.List;
import z3ed.api.rom.Finding;
import z3ed.message.Script;

/// What typed lines come to as a message, and what is wrong with them.
///
/// @param text without the `slips`
/// @param width of its widest line, in pixels
/// @param added the findings that the message did not have before
/// @param kept those that it had, which keep no edit out
public record Proof(
    Script text, int width, List<Slip> slips, List<Finding> added, List<Finding> kept) {
  /// Something that the game has no code for.
  ///
  /// @param line from 0
  /// @param column from 1
  public record Slip(int line, int column, String fault) {}

  /// The first of each kind.
  public List<Slip> firstSlips() {
    var seen = new HashSet<String>();
    return slips.stream().filter(slip -> seen.add(slip.fault())).toList();
  }

  /// Whether an edit may put it.
  public boolean passes() {
    return slips.isEmpty()
        && added.stream().noneMatch(finding -> finding.severity() == Finding.Severity.FAULT);
  }
}
