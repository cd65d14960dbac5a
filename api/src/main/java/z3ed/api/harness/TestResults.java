package z3ed.api.harness;

import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// Keeps the scores of suites that run elsewhere, such as in an emulator, for policies to ask for.
@ProviderType
@SuppliedBy("policy")
public interface TestResults {
  /// It counts for exactly these bytes, and replaces the suite's earlier score for them. Throws
  /// [UserError] for the name of a [TestSuite].
  void record(RomBytes tested, String suite, TestSuite.Score score, Invocation caller);
}
