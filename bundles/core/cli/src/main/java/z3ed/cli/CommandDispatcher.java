package z3ed.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceEvent;
import org.osgi.framework.ServiceReference;
import z3ed.api.UserError;
import z3ed.api.command.Declaration;
import z3ed.api.command.Dispatcher;
import z3ed.api.command.PluginHost;
import z3ed.api.workspace.Workspace;

/// Takes one command line from its words to its exit code.

public final class CommandDispatcher implements Dispatcher {
  /// How long the daemon lets a change of plugins wait for the commands in flight.
  private static final Duration PATIENCE = Duration.ofMillis(250);

  /// On whose behalf a command runs.
  public enum Mode {
    /// A caller that has this process to itself, or can wait.
    DIRECT,
    /// One of the daemon's callers, who can run it in a process of their own instead.
    SHARED,
    /// Nobody: it only warms up the built-in bundles, and no plugin hears of it.
    REHEARSAL
  }

  private final BundleContext context;

  /// Commands share it, and a change of plugins needs it alone.
  private final ReadWriteLock plugins = new ReentrantReadWriteLock();

  /// Whether the last part of a long-lived command found a change of plugins held up.
  private volatile boolean putOff;

  private final Registry registry;
  private final Registry builtIns;

  private final OnDemand onDemand;
  private final Data data = new Data();
  private final Map<String, Parser> spareParsers = new ConcurrentHashMap<>();

  private final Map<String, Declaration> declarations = new ConcurrentHashMap<>();

  CommandDispatcher(BundleContext context) {
    this.context = context;
    registry = new Registry(context, false);
    builtIns = new Registry(context, true);
    onDemand = new OnDemand(context, registry);

    context.addServiceListener(event -> {
      registry.forget();
      builtIns.forget();
      if (event.getType() == ServiceEvent.UNREGISTERING) {
        // These remember classes, which would keep a replaced bundle alive.
        data.forget();
        spareParsers.clear();
        declarations.clear();
      }
    });
  }

  @Override
  public Path home() {
    return Path.of(requireNonNullElse(context.getProperty("z3ed.home"), ""));
  }

  @Override
  public int main(
      List<String> args,
      Path cwd,
      Map<String, String> env,
      InputStream in,
      OutputStream out,
      OutputStream err) {
    return run(
            Mode.DIRECT, args, new Surroundings(cwd, env), new Terminal(in, out, err, () -> false))
        .orElseThrow();
  }

  /// Returns the exit code, or nothing if a [Mode#SHARED] command was not begun.
  public OptionalInt run(Mode mode, List<String> args, Surroundings where, Terminal terminal) {
    var arguments = new Arguments(args);
    try {
      long patience = mode == Mode.SHARED ? PATIENCE.toNanos() : Long.MAX_VALUE;
      if (mode != Mode.REHEARSAL && !catchUpWithPlugins(patience, where.dataDir())) {
        return OptionalInt.empty();
      }
      onDemand.startFor(arguments);
      Lock inFlight = plugins.readLock();
      inFlight.lock();
      boolean holding = true;
      try (var services = new Services(context, mode == Mode.REHEARSAL ? builtIns : registry)) {
        if (arguments.verb(services.verbs()).filter(services::needsOwnProcess).isPresent()) {
          if (mode == Mode.SHARED) {
            return OptionalInt.empty();
          }
          inFlight.unlock();
          holding = false;
        } else if (mode != Mode.REHEARSAL) {
          services
              .all(PluginHost.class)
              .forEach(
                  host -> host.problems().forEach(problem -> terminal.tell("warning", problem)));
        }
        return OptionalInt.of(
            dispatch(
                arguments,
                new Shell(
                    where,
                    where.dataDir(),
                    terminal,
                    services,
                    data,
                    arguments.format(),
                    Map.of(),
                    this)));
      } finally {
        if (holding) {
          inFlight.unlock();
        }
      }
    } catch (UserError e) {
      return OptionalInt.of(terminal.fail(e, arguments, data));
    } catch (Throwable e) {
      // Whatever a plugin throws, its caller gets an answer.
      return OptionalInt.of(terminal.fail(explain(e), arguments, data));
    }
  }

  /// Reading one is slow, so each is kept until a plugin goes.
  Declaration declaration(String verb, Supplier<Declaration> read) {
    return declarations.computeIfAbsent(verb, _ -> read.get());
  }

  /// Gives back the memory that an idle process can spare.
  public void rest() {
    try (var services = new Services(context, builtIns)) {
      services.all(Workspace.class).forEach(Workspace::rest);
    }
    // Each still refers to its last call.
    spareParsers.clear();
    // The heap only shrinks at a full collection, and an idle process has none.
    System.gc();
  }

  /// Runs a part of a long-lived command on the plugins as they are now.
  <T> T afresh(Shell shell, Function<Shell, T> work) {
    // One slow part, such as a model's reply, puts a change off and does not hold up the others.
    // A wait for the lock stops them all, so only the first of them waits.
    putOff = !catchUpWithPlugins(putOff ? 0 : PATIENCE.toNanos(), shell.where().dataDir());
    plugins.readLock().lock();
    try (var services = new Services(context, registry)) {
      return work.apply(shell.with(services));
    } finally {
      plugins.readLock().unlock();
    }
  }

  /// As [UserError#of], blaming a bug on the plugin whose code threw.
  static UserError explain(Throwable cause) {
    String culprit =
        Stream.of(cause.getStackTrace())
            .map(StackTraceElement::getClassName)
            .takeWhile(name -> !name.equals(CommandDispatcher.class.getName()))
            .filter(name ->
                !name.matches(
                    "(javax?|jdk|sun|com\\.sun|z3ed|picocli|com\\.fasterxml|org\\.(apache\\.felix|osgi|yaml))\\..*"))
            .findFirst()
            .map(name -> "the class " + name + " of a plugin (see `z3ed plugin list`)")
            .orElse("z3ed");
    return UserError.of(cause, "this is a bug in " + culprit + "; --verbose shows where");
  }

  /// False if commands in flight keep that from happening now. They finish on the plugins they
  /// began with.
  private boolean catchUpWithPlugins(long patienceNanos, Path dataDir) {
    ServiceReference<PluginHost> reference = context.getServiceReference(PluginHost.class);
    PluginHost host = reference == null ? null : context.getService(reference);
    try {
      while (host != null && !host.isCurrent(dataDir)) {
        Lock alone = plugins.writeLock();
        if (!alone.tryLock(patienceNanos, TimeUnit.NANOSECONDS)) {
          return false;
        }
        try {
          // A plugin may import from any bundle, and the list may disable any.
          onDemand.start();
          host.catchUp(dataDir);
          // It may have hidden a stuck plugin's services, of which no event tells.
          registry.forget();
        } finally {
          alone.unlock();
        }
      }
      return true;
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    } finally {
      if (host != null) {
        context.ungetService(reference);
      }
    }
  }

  private int dispatch(Arguments arguments, Shell shell) {
    Optional<String> help = new Help(shell).answer(arguments);
    if (help.isPresent()) {
      return shell.terminal().print(help.get());
    }
    Arguments.Split split = arguments.split(shell.services().verbs());
    var files = StagedFiles.onDisk(shell);
    // Reading a declaration takes longer than most commands do. Only ours are known to keep no
    // state.
    Parser kept = spareParsers.remove(split.verb());
    Parser parser =
        kept != null ? kept.reusedBy(shell, files) : Parser.forPerson(split.verb(), shell, files);
    parser.parse(split.rest());
    var caller = new Caller(shell, files, parser.programOptions().rom, parser.commandLine());
    int printing = shell.terminal().print(caller.render(caller.execute(parser)));
    if (shell.services().isBuiltIn(split.verb())) {
      files.forget();
      spareParsers.put(split.verb(), parser);
    }
    return caller.hasFailed() ? 1 : printing;
  }

  @Override
  public List<String> verbs() {
    onDemand.start();
    return List.copyOf(registry.byVerb().keySet());
  }
}
