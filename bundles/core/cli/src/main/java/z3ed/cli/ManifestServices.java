package z3ed.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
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
import org.osgi.framework.ServiceFactory;
import org.osgi.framework.ServiceRegistration;
import org.osgi.util.tracker.BundleTracker;
import z3ed.api.Service;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;

/// Registers what [Verb] and [Service] have noted in each active bundle's manifest. As components,
/// each would add a millisecond to every start.
final class ManifestServices extends BundleTracker<List<Runnable>> {
  private static final Pattern CLAUSE = Pattern.compile("([^,;\\s]+);verb=\"?([^,\"]*)");

  private static final Pattern SERVICE = Pattern.compile("([^,;\\s]+);types=(\"[^\"]*|[^,]*)");

  ManifestServices(BundleContext context) {
    super(context, Bundle.ACTIVE, null);
  }

  @Override
  public List<Runnable> addingBundle(Bundle bundle, @Nullable BundleEvent event) {
    var endings = new ArrayList<Runnable>();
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
      endings.add(
          bundle
                  .getBundleContext()
                  .registerService(
                      CommandHandler.class.getName(),
                      new Fresh(bundle, name),
                      FrameworkUtil.asDictionary(properties))
              ::unregister);
    }
    for (Matcher clause = SERVICE.matcher(header(bundle, Service.HEADER)); clause.find(); ) {
      var shared = new Shared(bundle, clause.group(1));
      endings.add(
          bundle
                  .getBundleContext()
                  .registerService(
                      clause.group(2).replace("\"", "").split(","),
                      shared,
                      FrameworkUtil.asDictionary(Map.of("component.name", clause.group(1))))
              ::unregister);
      endings.add(shared::close);
    }
    return endings;
  }

  @Override
  public void removedBundle(Bundle bundle, @Nullable BundleEvent event, List<Runnable> endings) {
    endings.forEach(Runnable::run);
  }

  private static String header(Bundle bundle, String name) {
    return requireNonNullElse(bundle.getHeaders("").get(name), "");
  }

  private static Object make(Bundle bundle, String name) {
    try {
      return bundle.loadClass(name).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /// One object for all users, made for the first.
  private static final class Shared implements ServiceFactory<Object> {
    private final Bundle bundle;
    private final String name;
    private @Nullable Object made;

    Shared(Bundle bundle, String name) {
      this.bundle = bundle;
      this.name = name;
    }

    @Override
    public synchronized Object getService(Bundle user, ServiceRegistration<Object> registration) {
      if (made == null) {
        made = make(bundle, name);
      }
      return made;
    }

    synchronized void close() {
      if (made instanceof Closeable open) {
        try {
          open.close();
        } catch (IOException _) {
          // Its bundle stops all the same.
        }
      }
    }

    @Override
    public void ungetService(
        Bundle user, ServiceRegistration<Object> registration, Object service) {}
  }

  /// A new command for each call.
  private record Fresh(Bundle bundle, String name) implements PrototypeServiceFactory<Object> {
    @Override
    public Object getService(Bundle user, ServiceRegistration<Object> registration) {
      return make(bundle, name);
    }

    @Override
    public void ungetService(
        Bundle user, ServiceRegistration<Object> registration, Object command) {}
  }
}
