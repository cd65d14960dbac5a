package z3ed.api.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.UserError;

/// A service that lets other processes operate a user interface over one protocol. It only
/// translates: what a request means is up to the [Driver].
@ConsumerType
public interface HarnessTransport {
  /// The protocol, such as `grpc`.
  String name();

  /// Serves `driver` on exactly `address`, which is loopback unless the user chose otherwise. It
  /// returns once clients can connect, and throws [UserError] if the port is taken.
  Listener listen(InetSocketAddress address, Driver driver);

  /// The driver that another process serves. Each operation throws [UserError] if nothing answers
  /// within `timeout`.
  default Connection connect(InetSocketAddress address, Duration timeout) {
    throw new UserError("the transport '%s' has no client".formatted(name()));
  }

  /// A running server. Closing it, or stopping its bundle, frees the port and ends its threads.
  interface Listener extends Closeable {
    /// Where it listens, with the real port if 0 was asked for.
    InetSocketAddress address();
  }

  /// A [Driver] in another process.
  interface Connection extends Driver, AutoCloseable {
    @Override
    void close();
  }

  /// The interface being operated. It may be called from any thread.
  interface Driver {
    /// Does `operation`, such as `Click`, and returns once its effect is done. Request and answer
    /// are the operation's messages as JSON: keys in snake_case, enums by their first name, bytes
    /// in Base64. A key that is left out has its zero value. Throws [UserError], perhaps with a
    /// [Refusal], for a request that gets no answer.
    JsonNode perform(String operation, JsonNode request);
  }

  /// Why a request gets no answer, in the words of gRPC's statuses.
  enum Refusal {
    INVALID_ARGUMENT,
    NOT_FOUND,
    OUT_OF_RANGE,
    FAILED_PRECONDITION,
    PERMISSION_DENIED,
    DEADLINE_EXCEEDED,
    UNIMPLEMENTED,
    UNAVAILABLE;

    private static final String DETAIL = "status";

    public UserError because(String message) {
      return new UserError(message).detail(DETAIL, this);
    }

    public static Refusal of(UserError error) {
      return error.details().get(DETAIL) instanceof Refusal refusal
          ? refusal
          : error.kind() == UserError.Kind.USAGE ? INVALID_ARGUMENT : FAILED_PRECONDITION;
    }
  }
}
