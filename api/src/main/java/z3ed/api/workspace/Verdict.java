package z3ed.api.workspace;

import java.util.List;
import java.util.Locale;
import z3ed.api.Numbers;
import z3ed.api.command.Report;
import z3ed.api.command.Table;

/// What the policies say of a write.
///
/// @param objections the gravest first
/// @param resultSha256 of the ROM as it would be written, without a copier header
/// @param bytesCounted as [ByteCount#changed]
/// @param bytesMoved how many of those are only moved data
public record Verdict(
    Decision decision,
    List<PolicyEvaluator.Objection> objections,
    String resultSha256,
    int bytesCounted,
    int bytesMoved)
    implements Report {
  public enum Decision {
    PASS,
    CONFIRM,
    BLOCK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Verdict of(
      PolicyEvaluator.Candidate candidate, List<PolicyEvaluator.Objection> objections) {
    Decision decision =
        switch (objections.isEmpty()
            ? PolicyEvaluator.Severity.INFO
            : objections.getFirst().severity()) {
          case CRITICAL -> Decision.BLOCK;
          case WARNING -> Decision.CONFIRM;
          case INFO -> Decision.PASS;
        };
    ByteCount bytes = candidate.bytes();
    return new Verdict(
        decision,
        objections,
        candidate.after().sha256(),
        bytes.changed().size(),
        bytes.moved().size());
  }

  /// The decision, in a few words.
  public String headline() {
    return switch (decision) {
      case PASS -> "Policies allow it";
      case CONFIRM -> "Policies ask before it is accepted";
      case BLOCK -> "Policies block it";
    };
  }

  @Override
  public String text() {
    var table = new Table();
    objections.forEach(
        objection -> table.row("  " + objection.severity(), objection.rule(), objection.message()));
    return "%s (%s counted, %d only moved data)%s"
        .formatted(
            headline(),
            Numbers.count(bytesCounted, "byte"),
            bytesMoved,
            objections.isEmpty() ? "." : ":\n" + table);
  }
}
