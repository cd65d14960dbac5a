package z3ed.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.PrototypeServiceFactory;
import org.osgi.framework.ServiceRegistration;
import org.osgi.util.tracker.BundleTracker;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;

/// Registers the commands that [Verb] has noted in each active bundle's manifest. As components,
/// each would add a millisecond to every start.
final class ManifestCommands extends BundleTracker<List<ServiceRegistration<?>>> {
  private static final Pattern CLAUSE = Pattern.compile("([^,;\\s]+);verb=\"?([^,\"]*)");

  ManifestCommands(BundleContext context) {
    super(context, Bundle.ACTIVE, null);
  }

  @Override
  public List<ServiceRegistration<?>> addingBundle(Bundle bundle, @Nullable BundleEvent event) {
    var registered = new ArrayList<ServiceRegistration<?>>();
    String components = header(bundle, "Service-Component");
    List<String> ownProcess = List.of(header(bundle, OwnProcess.HEADER).split(","));
    for (Matcher clause = CLAUSE.matcher(header(bundle, Verb.HEADER)); clause.find(); ) {
      String name = clause.group(1);
      if (components.contains("/" + name + ".xml")) {
        continue;
      }
      var properties =
          new HashMap<String, Object>(Map.of("component.name", name, "verb", clause.group(2)));
      if (ownProcess.contains(name)) {
        properties.put("own.process", true);
      }
      registered.add(
          bundle
              .getBundleContext()
              .registerService(
                  CommandHandler.class.getName(),
                  new Fresh(bundle, name),
                  FrameworkUtil.asDictionary(properties)));
    }
    return registered;
  }

  @Override
  public void removedBundle(
      Bundle bundle, @Nullable BundleEvent event, List<ServiceRegistration<?>> registered) {
    registered.forEach(ServiceRegistration::unregister);
  }

  private static String header(Bundle bundle, String name) {
    return requireNonNullElse(bundle.getHeaders("").get(name), "");
  }

  /// A new command for each call.
  private record Fresh(Bundle bundle, String name) implements PrototypeServiceFactory<Object> {
    @Override
    public Object getService(Bundle user, ServiceRegistration<Object> registration) {
      try {
        return bundle.loadClass(name).getConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public void ungetService(
        Bundle user, ServiceRegistration<Object> registration, Object command) {}
  }
}
