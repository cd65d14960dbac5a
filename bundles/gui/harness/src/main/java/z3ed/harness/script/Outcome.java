package z3ed.harness.script;

/// How a step or a test ended.
public enum Outcome {
  PASSED("✓"),
  FAILED("✗"),
  /// The harness gave no answer.
  ERROR("✗"),
  SKIPPED("-");

  private final String mark;

  Outcome(String mark) {
    this.mark = mark;
  }

  public String mark() {
    return mark;
  }
}
