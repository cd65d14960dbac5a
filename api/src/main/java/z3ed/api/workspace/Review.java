package z3ed.api.workspace;

import java.util.Locale;

/// What a person can have done with a proposal.
public enum Review {
  /// They were shown its changes.
  DIFF,
  /// They were shown its log.
  LOG,
  APPROVAL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
