package z3ed.api.command;

import java.util.List;
import java.util.Locale;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.UserError;

/// A service that `z3ed doctor` asks about one thing that its bundle depends on. It writes nothing,
/// and sends nothing to a hosted service. A [UserError] that it throws is a fault, with its hints
/// as the fixes.
@ConsumerType
public interface Checkup {
  /// A word or two, such as `Java`.
  String subject();

  /// Its place in the report, the lowest first. z3ed's own are below 100.
  default int place() {
    return 100;
  }

  /// At least one.
  List<Sign> examine(Invocation caller);

  /// Only a fault makes `doctor` fail.
  enum Health {
    OK,
    WARNING,
    FAULT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// One thing that was seen, and what to do about it.
  record Sign(Health health, String text, List<String> fixes) {
    public static Sign ok(String text) {
      return new Sign(Health.OK, text, List.of());
    }

    public static Sign warning(String text, String... fixes) {
      return new Sign(Health.WARNING, text, List.of(fixes));
    }

    public static Sign fault(String text, String... fixes) {
      return new Sign(Health.FAULT, text, List.of(fixes));
    }

    /// `otherwise` is the fix if the error has no hint.
    public static Sign fault(UserError error, String otherwise) {
      return new Sign(
          Health.FAULT,
          error.getMessage(),
          error.hints().isEmpty() ? List.of(otherwise) : error.hints());
    }
  }
}
