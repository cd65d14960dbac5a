package z3ed.plugins;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import z3ed.api.UserError;
import z3ed.api.command.CommandHandler;

/// Starts a plugin's bundle, and throws unless all that it supplies works and has a name of its
/// own.
final class Starter {
  private final BundleContext host;
  private final boolean trial;

  /// What the running bundles add. Each plugin is compared with them all.
  private final Map<Question, List<Contribution>> known = new ConcurrentHashMap<>();

  private record Question(Bundle bundle, Set<String> kinds) {}

  /// For one change of the list, during which no running bundle changes.
  ///
  /// @param trial whether to make each command too
  Starter(BundleContext host, boolean trial) {
    this.host = host;
    this.trial = trial;
  }

  void start(Bundle bundle) throws Exception {
    bundle.start(Bundle.START_TRANSIENT);
    PlainServices.register(bundle);
    List<Contribution> added;
    try {
      added = Contribution.of(bundle, host, trial);
    } finally {
      // If a service could not be made, its component knows better why.
      requireComponents(bundle, host);
    }
    if (added.isEmpty()
        && bundle.getHeaders().get(Constants.BUNDLE_ACTIVATOR) == null
        && bundle.getHeaders().get("Service-Component") == null
        && bundle.getHeaders().get(Constants.EXPORT_PACKAGE) == null) {
      throw new UserError(
          "it adds nothing: list its classes in META-INF/services, in a file named after the interface, such as "
              + CommandHandler.class.getName());
    }
    var taken =
        new HashMap<Contribution, String>(Map.of(new Contribution("command", "help"), "z3ed"));
    Set<String> kinds = added.stream().map(Contribution::kind).collect(Collectors.toSet());
    for (Bundle other : host.getBundles()) {
      if (!other.equals(bundle) && other.getState() == Bundle.ACTIVE) {
        String name = String.valueOf(other.getSymbolicName());
        known
            .computeIfAbsent(
                new Question(other, kinds), _ -> Contribution.named(other, host, kinds))
            .forEach(theirs ->
                taken.put(
                    theirs, name.startsWith(Host.BUILT_IN) ? "z3ed" : "the plugin '" + name + "'"));
      }
    }
    for (Contribution ours : added) {
      for (Map.Entry<Contribution, String> theirs : taken.entrySet()) {
        if (ours.clashesWith(theirs.getKey())) {
          throw new UserError(
              "its %s is taken: %s has the %s".formatted(ours, theirs.getValue(), theirs.getKey()));
        }
      }
      taken.put(ours, "it already");
    }
  }

  private static void requireComponents(Bundle bundle, BundleContext host) {
    ServiceComponentRuntime runtime =
        host.getService(host.getServiceReference(ServiceComponentRuntime.class));
    for (var description : runtime.getComponentDescriptionDTOs(bundle)) {
      for (ComponentConfigurationDTO component :
          runtime.getComponentConfigurationDTOs(description)) {
        if (component.state == ComponentConfigurationDTO.FAILED_ACTIVATION) {
          // The failure is a stack trace, and its last cause is the plugin's own.
          String cause =
              component
                  .failure
                  .lines()
                  .filter(line -> !line.startsWith("\t"))
                  .toList()
                  .getLast()
                  .replaceFirst("^Caused by: ", "");
          throw new UserError("its %s threw %s as it started".formatted(description.name, cause));
        }
        for (var lacking : component.unsatisfiedReferences) {
          String type =
              Stream.of(description.references)
                  .filter(reference -> reference.name.equals(lacking.name))
                  .findFirst()
                  .orElseThrow()
                  .interfaceName;
          throw new UserError(
              "its %s needs the service %s, which nothing supplies"
                  .formatted(description.name, type));
        }
      }
    }
  }
}
