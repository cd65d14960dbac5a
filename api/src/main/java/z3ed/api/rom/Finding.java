package z3ed.api.rom;

/// Something wrong with `entry`, which is an entry's path or a part of the file such as `header`.
public record Finding(Severity severity, String entry, String message) {
  public enum Severity {
    /// It breaks the game or the file.
    FAULT,
    /// It may be intended.
    WARNING
  }

  public static Finding fault(String entry, String message) {
    return new Finding(Severity.FAULT, entry, message);
  }

  public static Finding warning(String entry, String message) {
    return new Finding(Severity.WARNING, entry, message);
  }

  @Override
  public String toString() {
    return entry + ": " + message;
  }
}
