package z3ed.workspace;

import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Workspace;

/// Registers the workspace, and tells it when a codec comes or goes.
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class Activator implements BundleActivator {
  @Override
  public void start(BundleContext context) throws InvalidSyntaxException {
    var workspace = new RomWorkspace();
    context.addServiceListener(
        _ -> workspace.forget(), "(objectClass=" + RomCodec.class.getName() + ")");
    context.registerService(
        new String[] {Workspace.class.getName(), RomWorkspace.class.getName()}, workspace, null);
  }

  @Override
  public void stop(BundleContext context) {}
}
