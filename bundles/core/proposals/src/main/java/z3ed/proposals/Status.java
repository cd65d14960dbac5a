package z3ed.proposals;

import java.util.Locale;

/// Where a proposal stands.
public enum Status {
  PENDING,
  ACCEPTED,
  REJECTED;

  /// As yaze reads it: by its start, in any letter case.
  static Status read(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    return word.startsWith("accept") ? ACCEPTED : word.startsWith("reject") ? REJECTED : PENDING;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
