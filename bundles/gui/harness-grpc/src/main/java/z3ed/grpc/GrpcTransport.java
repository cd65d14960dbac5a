package z3ed.grpc;

import java.io.Closeable;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import z3ed.api.Service;
import z3ed.api.harness.HarnessTransport;

/// Keeps track of the servers and clients that are open, to end them with the bundle.
@Service(HarnessTransport.class)
public final class GrpcTransport implements HarnessTransport, Closeable {
  /// The largest message: a whole ROM, with room to spare.
  static final int MESSAGE_LIMIT = 16 << 20;

  /// Held, as its level would otherwise be forgotten.
  private final Logger libraryLog = Logger.getLogger("io.grpc");

  private final Set<Runnable> open = ConcurrentHashMap.newKeySet();

  public GrpcTransport() {
    // It would print a stack trace on the process's standard error for each connection that breaks.
    libraryLog.setLevel(Level.OFF);
  }

  @Override
  public String name() {
    return "grpc";
  }

  @Override
  public Listener listen(InetSocketAddress address, Driver driver) {
    return new GrpcServer(address, driver, new Lifetime(open));
  }

  @Override
  public Connection connect(InetSocketAddress address, Duration timeout) {
    return new GrpcClient(address, timeout, new Lifetime(open));
  }

  @Override
  public void close() {
    List.copyOf(open).forEach(Runnable::run);
  }

  static String text(InetSocketAddress address) {
    String host = address.getHostString();
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
  }
}
