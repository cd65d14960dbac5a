package z3ed.grpc;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.grpc.Status;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Refusal;

/// Errors as gRPC's statuses, and back. The hints follow the message in the description.
final class Statuses {
  private static final String HINT = "\nhint: ";

  /// A description travels in a header, and clients drop an answer whose headers pass 8 KiB.
  /// Escaped, a character takes up to nine bytes.
  private static final int LONGEST = 800;

  private Statuses() {}

  static Status of(UserError error) {
    String text =
        error.getMessage() + error.hints().stream().map(hint -> HINT + hint).collect(joining());
    return described(Status.Code.valueOf(Refusal.of(error).name()).toStatus(), text);
  }

  static Status ofBug(Throwable bug) {
    return described(Status.INTERNAL, "internal error: " + bug);
  }

  private static Status described(Status status, String text) {
    return status.withDescription(
        text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text);
  }

  static UserError toError(Status status) {
    String code = status.getCode().name();
    String[] parts = requireNonNullElse(status.getDescription(), code).split(HINT, -1);
    UserError error =
        Stream.of(Refusal.values())
            .filter(refusal -> refusal.name().equals(code))
            .findFirst()
            .map(refusal -> refusal.because(parts[0]))
            .orElseGet(() -> new UserError(parts[0]));
    Stream.of(parts).skip(1).forEach(error::hint);
    return error;
  }
}
