package z3ed.plugins;

import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import z3ed.api.command.PluginHost;

/// Gives the [Host] the framework.
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class Activator implements BundleActivator {
  @Override
  public void start(BundleContext context) {
    context.registerService(
        new String[] {PluginHost.class.getName(), Host.class.getName()}, new Host(context), null);
  }

  @Override
  public void stop(BundleContext context) {}
}
