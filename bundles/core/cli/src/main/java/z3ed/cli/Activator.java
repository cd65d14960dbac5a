package z3ed.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import z3ed.api.command.Dispatcher;

/// Starts the dispatcher with no need of Declarative Services, which most commands do without.
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class Activator implements BundleActivator {
  private @Nullable ManifestServices declared;

  @Override
  public void start(BundleContext context) {
    declared = new ManifestServices(context);
    declared.open();
    context.registerService(
        new String[] {Dispatcher.class.getName(), CommandDispatcher.class.getName()},
        new CommandDispatcher(context),
        null);
  }

  @Override
  public void stop(BundleContext context) {
    requireNonNull(declared).close();
  }
}
