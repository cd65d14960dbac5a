package z3ed.harness;

/// How a click, a key or a check came out.
///
/// @param id that of the widget which it found, or ""
record StepState(Status status, String message, String id, String actual, String expected) {
  enum Status {
    QUEUED,
    RUNNING,
    PASSED,
    FAILED,
    TIMEOUT
  }

  StepState(Status status, String message, String id) {
    this(status, message, id, "", "");
  }

  boolean passed() {
    return status == Status.PASSED;
  }
}
