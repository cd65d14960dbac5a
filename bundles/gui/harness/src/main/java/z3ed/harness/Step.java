package z3ed.harness;

/// How a click, a key or a check came out.
///
/// @param id that of the widget which it found, or ""
record Step(Status status, String message, String id, String actual, String expected) {
  enum Status {
    QUEUED,
    RUNNING,
    PASSED,
    FAILED,
    TIMEOUT
  }

  Step(Status status, String message, String id) {
    this(status, message, id, "", "");
  }

  boolean passed() {
    return status == Status.PASSED;
  }
}
