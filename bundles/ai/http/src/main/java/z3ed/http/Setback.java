package z3ed.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import javax.net.ssl.SSLException;
import z3ed.api.Text;
import z3ed.api.UserError;

/// Why one attempt failed, and whether another is worth making.
///
/// @param delay how long the server asked us to wait
record Setback(UserError error, boolean passing, Optional<Duration> delay) {
  static final String STATUS = "http_status";

  static Setback refused(Vendor vendor, Refusal refusal) {
    int status = refusal.status();
    var error =
        new UserError(
                "%s answered %s%s"
                    .formatted(
                        vendor.name(),
                        status == 200 ? "with an error" : String.valueOf(status),
                        refusal.message().isEmpty() ? "" : ": " + refusal.message()))
            .detail(STATUS, status);
    if (refusal.isOverflow()) {
      error.hint(Endings.overflowAdvice());
    }
    vendor.advice(refusal).ifPresent(error::hint);
    if (error.hints().isEmpty()) {
      error.hint(advice(vendor, status));
    }
    return new Setback(
        error, vendor.isPassing(refusal) && !refusal.isOverflow(), vendor.delay(refusal));
  }

  private static String advice(Vendor vendor, int status) {
    if (status / 100 == 3) {
      return "z3ed follows no redirect, so give it the address that this one leads to";
    } else if (status == 404) {
      return "check the address, and the model's name: z3ed agent models --ai-provider "
          + vendor.name();
    } else if (status == 429 || status >= 500 || status == 200) {
      return "try again later";
    }
    return "YAZE_AI_DEBUG=1 shows what was sent";
  }

  /// @param answered whether the reply had begun
  static Setback broken(
      Vendor vendor, Address address, IOException cause, boolean answered, Trace trace) {
    String reason =
        cause instanceof UnknownHostException
            ? "no such host"
            : Text.oneLine(
                trace.scrub(requireNonNullElse(cause.getMessage(), "the connection was closed")));
    boolean silent = cause instanceof InterruptedIOException;
    UserError error;
    if (silent && (answered || !reason.toLowerCase(Locale.ROOT).contains("connect"))) {
      error =
          new UserError("%s at %s stayed silent for too long".formatted(vendor.name(), address))
              .hint("to wait longer for a model: z3ed config set ai.timeout SECONDS");
    } else if (answered) {
      error = Endings.cutShort();
    } else {
      error =
          new UserError("cannot reach %s at %s: %s".formatted(vendor.name(), address, reason))
              .hint(vendor.whenDown());
    }
    boolean lasting =
        silent
            || cause instanceof ConnectException
            || cause instanceof UnknownHostException
            || (cause instanceof SSLException && !answered);
    return new Setback(error, !lasting, Optional.empty());
  }
}
