package z3ed.api.workspace;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;

/// A service that may stop a write, with rules of its own or with types of rule that policy files
/// can use. It is asked after the result is verified and before anything is stored, for dry runs
/// too, and for an undo only if that brings a proposal back.
///
/// It judges the ROM exactly as it would be written, and changes nothing. A rule that cannot be
/// evaluated is not a pass: throw, and that is taken for an objection.
@ConsumerType
public interface PolicyEvaluator {
  /// What it has against the write, in every project. Empty lets it through.
  List<Objection> evaluate(Candidate candidate, Call call);

  /// What it adds to the `type`s that a policy file may name. The file decides a rule's severity,
  /// and which writes it sees.
  default Map<String, Rule.Type> ruleTypes() {
    return Map.of();
  }

  /// A write that is about to happen.
  ///
  /// @param proposal the one that it takes into the ROM, or null for a direct edit
  record Candidate(
      RomBytes before, RomBytes after, List<Change> changes, Proposals.@Nullable Facts proposal) {
    public ByteCount bytes() {
      return new ByteCount(before, after);
    }
  }

  /// What follows from breaking a rule.
  enum Severity {
    /// The write ends with exit 4, unless the user overrides it and gives a reason.
    CRITICAL,
    /// The user is asked.
    WARNING,
    /// The user is told.
    INFO;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// A rule that the write breaks, or that could not be evaluated.
  record Objection(String rule, String message, Severity severity) {
    @Override
    public String toString() {
      return "policy '%s': %s".formatted(rule, message);
    }
  }
}
