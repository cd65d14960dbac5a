package z3ed.cli.daemon;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import z3ed.cli.CommandDispatcher;
import z3ed.cli.Surroundings;
import z3ed.cli.Terminal;

/// Takes launchers' commands, each on a thread of its own.
final class Server implements AutoCloseable {
  static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

  /// How long a cancelled command may take to end.
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final CommandDispatcher dispatcher;
  private final CommandDispatcher.Mode mode;
  private final String settings;
  private final Path scratch;
  private final ServerSocket listener;
  private final Address address;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("z3ed-", 0).factory());
  private final Map<String, Exchange> waitingForInput = new ConcurrentHashMap<>();
  private final AtomicInteger inFlight = new AtomicInteger();
  private volatile long lastUsed = System.nanoTime();
  private volatile boolean stuck;

  /// Listens on loopback. `settings` are those of a process that a command cannot be given for
  /// itself.
  Server(CommandDispatcher dispatcher, CommandDispatcher.Mode mode, String settings, Path scratch)
      throws IOException {
    this.mode = mode;
    this.dispatcher = dispatcher;
    this.settings = settings;
    this.scratch = scratch;
    listener = new ServerSocket(0, 256, LOOPBACK);
    address = Address.of(listener.getLocalPort());
    threads.execute(this::accept);
  }

  Address address() {
    return address;
  }

  /// How long it has had no command.
  Duration idle() {
    return inFlight.get() > 0 ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastUsed);
  }

  /// Whether a cancelled command is still running. Only the end of the process stops it for sure.
  boolean isStuck() {
    return stuck;
  }

  /// The thread that takes a caller serves it, and another takes over the listening.
  private void accept() {
    Socket socket;
    try {
      socket = listener.accept();
      threads.execute(this::accept);
    } catch (IOException | RejectedExecutionException _) {
      stuck |= !listener.isClosed();
      return;
    }
    try {
      var wire = new Wire(socket);
      if (wire.admit(address) && serve(wire)) {
        return;
      }
    } catch (IOException | NumberFormatException _) {
      // The caller has gone, or is no launcher.
    }
    try {
      socket.close();
    } catch (IOException _) {
      // Nothing is lost.
    }
  }

  /// True if the connection has been handed on.
  private boolean serve(Wire wire) throws IOException {
    String ticket = wire.field();
    if (ticket.isEmpty()) {
      command(wire);
      return false;
    }
    Optional<Exchange> waiting = Optional.ofNullable(waitingForInput.get(ticket));
    waiting.ifPresent(exchange -> exchange.offerInput(wire));
    return waiting.isPresent();
  }

  private void command(Wire wire) throws IOException {
    Path cwd = Path.of(wire.field());
    List<String> args = wire.fields();
    var env = new HashMap<String, String>();
    wire.fields().stream()
        .map(pair -> pair.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> env.putIfAbsent(pair[0], pair[1]));
    boolean alike = (wire.field() + " " + wire.line()).equals(settings) && Files.isDirectory(cwd);

    var ended = new CountDownLatch(1);
    var hungUp = new CountDownLatch(1);
    var counted = new AtomicBoolean(true);
    Runnable leave =
        () -> {
          if (counted.getAndSet(false)) {
            lastUsed = System.nanoTime();
            inFlight.decrementAndGet();
          }
        };
    inFlight.incrementAndGet();
    try (var exchange = new Exchange(wire, scratch, waitingForInput)) {
      Thread worker = Thread.currentThread();
      threads.execute(() -> watch(exchange, worker, ended, hungUp, leave));
      OptionalInt exit = OptionalInt.empty();
      try {
        if (alike && !stuck && !listener.isClosed()) {
          var where = new Surroundings(cwd.toRealPath(), Map.copyOf(env));
          exit =
              dispatcher.run(
                  mode,
                  args,
                  where,
                  new Terminal(
                      exchange.input(),
                      exchange.output(1),
                      exchange.output(2),
                      () -> hungUp.getCount() == 0));
        }
      } finally {
        synchronized (ended) {
          ended.countDown();
          var _ = Thread.interrupted();
        }
      }
      wire.send(exit.isPresent() ? "x" + exit.getAsInt() : "c");
      if (exchange.hasFiles()) {
        // They stay until the launcher has printed them. If it is slow, that holds up no end of
        // ours.
        leave.run();
        hungUp.await();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } finally {
      leave.run();
    }
  }

  /// Cancels the command if its launcher does, or dies.
  private void watch(
      Exchange exchange,
      Thread worker,
      CountDownLatch ended,
      CountDownLatch hungUp,
      Runnable leave) {
    exchange.awaitHangUp();
    hungUp.countDown();
    synchronized (ended) {
      if (ended.getCount() == 0) {
        return;
      }
      worker.interrupt();
    }
    exchange.dropInput();
    try {
      if (!ended.await(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
        stuck = true;
        leave.run();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /// Takes no more commands, and waits for those in flight. A second time, it does nothing.
  @Override
  public void close() throws IOException {
    if (listener.isClosed()) {
      return;
    }
    listener.close();
    // A launcher that has been admitted has its command on the way, and must get an answer.
    do {
      LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
    } while (inFlight.get() > 0);
  }
}
