package z3ed.api.workspace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;

/// A service that may stop a write. Every evaluator is asked about every write, dry runs and undo
/// included, after the result is verified and before anything is stored.
///
/// It judges the ROM exactly as it would be written, and changes nothing. A rule that cannot be
/// evaluated is not a pass: return an objection. If the evaluator throws, nothing is written.
@ConsumerType
public interface PolicyEvaluator {
  /// What it has against the write. Empty lets it through.
  List<Objection> evaluate(Candidate candidate, Call call);

  /// A write that is about to happen.
  ///
  /// @param proposalId the proposal being accepted, or null for a direct edit
  record Candidate(
      RomBytes before, RomBytes after, List<Change> changes, @Nullable String proposalId) {}

  /// A rule that the write breaks. One that `blocks` ends it with exit 4; any other is a warning.
  record Objection(String rule, String message, boolean blocks) {}
}
