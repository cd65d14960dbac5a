package z3ed.network;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.http.Address;
import z3ed.http.WebSocket;
import z3ed.session.api.Line;

/// Why an attempt failed, and whether another is worth making. Its words hold no secret.
final class Setback extends Exception {
  private static final long serialVersionUID = 1;

  /// The server counts requests by the minute.
  private static final Duration LONGEST_REST = Duration.ofSeconds(65);

  private static final int FIRST_DELAY_MILLIS = 200;
  private static final int LONGEST_DELAY_MILLIS = 10_000;
  private static final int LONGEST_REASON = 300;
  private static final Set<String> PASSING = Set.of("unavailable", "too_slow");
  private static final Set<String> DISMISSALS =
      Set.of("kicked", "closed", "bad_token", "not_found");

  private static final String NO_MEMBER = "you are no longer a member of this session";

  private final UserError error;
  private final boolean passing;
  private final Duration rest;

  private Setback(UserError error, boolean passing, Duration rest) {
    super(error.getMessage());
    this.error = error;
    this.passing = passing;
    this.rest = rest;
  }

  static Setback lasting(UserError error) {
    return new Setback(error, false, Duration.ZERO);
  }

  static Setback passing(Place place, String reason) {
    return new Setback(
        unreachable(place, reason)
            .hint("check the address and the network, and that the server runs"),
        true,
        Duration.ZERO);
  }

  static Setback left() {
    return unseated(new UserError(NO_MEMBER));
  }

  private static Setback unseated(UserError error) {
    return lasting(Line.unseated(error));
  }

  /// Whether an `error` frame, which answers no request of a member's, says that the seat is gone.
  static boolean isDismissal(Frame frame) {
    return frame.text("client_id").isEmpty() && DISMISSALS.contains(frame.text("code"));
  }

  /// For an `error` frame.
  static Setback refused(Frame frame, String secret) {
    String code = frame.text("code");
    String words = tame(frame.text("error"), secret);
    UserError error =
        switch (code) {
          case "bad_password" -> new UserError("the session's password is missing or wrong");
          case "bad_token" -> new UserError(NO_MEMBER);
          case "bad_since" ->
              new UserError("the server has lost the session's latest events")
                  .hint("if it was restored from a backup, run the command again");
          case "name_taken" ->
              new UserError("the server says: " + words)
                  .hint("choose another name, or if that seat was yours, ask the host to remove it")
                  .hint("the host does that with `z3ed net remove NAME`");
          default -> new UserError("the server says: " + words);
        };
    if (isDismissal(frame)) {
      return unseated(error);
    } else if (!code.equals("rate_limited")) {
      return new Setback(error, PASSING.contains(code), Duration.ZERO);
    }
    Duration rest = Duration.ofMillis(Math.max(FIRST_DELAY_MILLIS, frame.number("retry_after_ms")));
    return new Setback(error.hint("try again in %d s".formatted(rest.toSeconds() + 1)), true, rest);
  }

  static Setback broken(Place place, IOException cause, String secret) {
    if (cause instanceof SSLPeerUnverifiedException) {
      return lasting(
          unreachable(place, "its certificate is for another host")
              .hint("use the name that the certificate lists as its subjectAltName"));
    } else if (Stream.<Throwable>iterate(cause, Objects::nonNull, Throwable::getCause)
        .anyMatch(CertificateException.class::isInstance)) {
      return lasting(
          unreachable(place, "its certificate is not trusted, or is out of date")
              .hint(
                  "to trust a team's own, name its file: "
                      + Address.advice(NetworkSettings.CERTIFICATE)));
    } else if (cause instanceof WebSocket.Declined declined && isLasting(declined.status())) {
      return lasting(
          unreachable(place, "it answered with HTTP status " + declined.status())
              .hint(
                  declined.status() / 100 == 3
                      ? "z3ed follows no redirect, so give it the address that this one leads to"
                      : "check that this is the address of a server for sessions"));
    }
    Setback setback =
        passing(
            place,
            switch (cause) {
              case UnknownHostException _ -> "no such host";
              case InterruptedIOException _ -> "it does not answer";
              case ConnectException _ -> "nothing accepts a connection there";
              case EOFException _ -> "the connection was closed";
              default ->
                  tame(
                      Objects.requireNonNullElse(cause.getMessage(), "the connection broke"),
                      secret);
            });
    if (cause instanceof SSLException) {
      setback.error.hint("if the server has no TLS, begin its address with ws://");
    } else if (!place.hasTls() && cause.getCause() instanceof EOFException) {
      setback.error.hint("if the server has TLS, begin its address with wss://");
    }
    return setback;
  }

  private static boolean isLasting(int status) {
    return status < 500 && status != 408 && status != 429;
  }

  private static UserError unreachable(Place place, String reason) {
    return new UserError("cannot reach %s: %s".formatted(place, reason));
  }

  private static String tame(String words, String secret) {
    String safe = secret.isEmpty() ? words : words.replace(secret, "[secret]");
    return Text.oneLine(Text.shortened(safe, LONGEST_REASON));
  }

  /// A new one each time, since whoever catches it may add to it.
  UserError error() {
    var copy = new UserError(error.getMessage());
    error.hints().forEach(copy::hint);
    error.details().forEach(copy::detail);
    return copy;
  }

  boolean isPassing() {
    return passing;
  }

  /// What to tell one who waits, if the server named a wait.
  Optional<String> notice() {
    return rest.isPositive()
        ? Optional.of("the server asks for a wait of %d s".formatted(rest.toSeconds() + 1))
        : Optional.empty();
  }

  /// Whether one who waits for the outcome should try again, after so many `failures`.
  boolean isWorthRetrying(int failures) {
    return passing && failures < 3 && rest.compareTo(LONGEST_REST) <= 0;
  }

  /// The wait before the next attempt. Chance keeps a team from coming back all at once.
  Duration delay(int failures) {
    if (rest.isPositive()) {
      return rest.compareTo(LONGEST_REST) < 0 ? rest : LONGEST_REST;
    }
    long most =
        Math.min(
            LONGEST_DELAY_MILLIS, (long) FIRST_DELAY_MILLIS << Math.clamp(failures - 1L, 0, 16));
    return Duration.ofMillis(ThreadLocalRandom.current().nextLong(most / 2, most));
  }
}
