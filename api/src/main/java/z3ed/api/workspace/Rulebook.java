package z3ed.api.workspace;

import java.util.List;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// Applies policy files, and keeps the log of overrides. Nothing asks for it while there are no
/// such files; while there are and it is missing, writes are refused.
@ProviderType
@SuppliedBy("policy")
public interface Rulebook {
  /// What the files have against the write. A mistake in one is a critical objection.
  List<PolicyEvaluator.Objection> judge(
      List<PolicyFile> files, PolicyEvaluator.Candidate candidate, Invocation caller);

  /// Reads what `file` holds, or is about to.
  Contents read(PolicyFile file, Supplier<Bytes> content, Invocation caller);

  /// Adds to the log, durably, that the caller goes ahead in spite of `objections`.
  void recordOverride(
      PolicyEvaluator.Candidate candidate,
      List<PolicyEvaluator.Objection> objections,
      String reason,
      Invocation caller);

  /// What a file says.
  ///
  /// @param policies the names of those in force
  /// @param mistakes each with its file and line
  record Contents(boolean enabled, List<String> policies, List<String> mistakes) {}
}
