package z3ed.api.harness;

import java.io.Closeable;
import java.net.InetSocketAddress;
import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/// A service that lets other processes operate a user interface over one protocol. It only
/// translates: what a request means is up to the [Driver].
@ConsumerType
public interface HarnessTransport {
  /// The protocol, such as `grpc`.
  String name();

  /// Serves `driver` on exactly `address`, which is loopback unless the user chose otherwise. It
  /// returns once clients can connect, and throws [UserError] if the port is taken.
  Listener listen(InetSocketAddress address, Driver driver);

  /// A running server. Closing it, or stopping its bundle, frees the port and ends its threads.
  interface Listener extends Closeable {
    /// Where it listens, with the real port if 0 was asked for.
    InetSocketAddress address();
  }

  /// The interface being operated. It may be called from any thread.
  interface Driver {
    /// Does `operation`, such as `click`, and returns once its effect is done. Throws [UserError]
    /// if it was not done, which a transport must pass on as a failure.
    Record perform(String operation, Map<String, String> arguments);
  }
}
