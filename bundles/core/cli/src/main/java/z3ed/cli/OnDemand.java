package z3ed.cli;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import z3ed.api.command.CommandHandler;

/// The bundles that the launcher holds back, since most commands have no use for them. Codecs and
/// policies are never among them.
final class OnDemand {
  /// Their commands list, run or change those of other bundles.
  private static final Set<String> OVERSEERS = Set.of("z3ed.cli", "z3ed.plugins");

  private final BundleContext context;
  private final Registry registry;
  private volatile boolean started;

  OnDemand(BundleContext context, Registry registry) {
    this.context = context;
    this.registry = registry;
  }

  /// Starts them, unless `arguments` name a command that is known to do without.
  void startFor(Arguments arguments) {
    if (!started) {
      Map<String, ServiceReference<CommandHandler>> known = registry.byVerb();
      Optional<String> owner =
          arguments.verb(known.keySet()).map(known::get).map(Registry::bundleName);
      if (owner.isEmpty() || OVERSEERS.contains(owner.get())) {
        start();
      }
    }
  }

  synchronized void start() {
    if (!started) {
      for (var reference : registry.of(Runnable.class)) {
        if (reference.getProperty("z3ed.on.demand") != null) {
          context.getService(reference).run();
        }
      }
      started = true;
    }
  }
}
