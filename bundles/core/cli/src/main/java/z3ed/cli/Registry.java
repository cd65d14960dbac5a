package z3ed.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import z3ed.api.command.CommandHandler;

/// The registered commands and other services, remembered until they change.
final class Registry {
  /// Built-in bundles first, then by rank. Ties go by name and not by who started first, so that
  /// the order is the same in every process.
  private static final Comparator<ServiceReference<?>> ORDER =
      Comparator.<ServiceReference<?>, Boolean>comparing(reference -> !isBuiltIn(reference))
          .thenComparingLong(reference ->
              reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer rank
                  ? -(long) rank
                  : 0)
          .thenComparing(Registry::bundleName)
          .thenComparing(reference -> String.valueOf(reference.getProperty("component.name")));

  private final BundleContext context;
  private final boolean builtInOnly;
  private final Map<Class<?>, List<?>> services = new HashMap<>();
  private @Nullable SortedMap<String, ServiceReference<CommandHandler>> commands;

  Registry(BundleContext context, boolean builtInOnly) {
    this.context = context;
    this.builtInOnly = builtInOnly;
  }

  static String bundleName(ServiceReference<?> reference) {
    Bundle bundle = reference.getBundle();
    return bundle == null ? "" : String.valueOf(bundle.getSymbolicName());
  }

  static boolean isBuiltIn(ServiceReference<?> reference) {
    return bundleName(reference).startsWith("z3ed.");
  }

  synchronized SortedMap<String, ServiceReference<CommandHandler>> byVerb() {
    if (commands == null) {
      var found = new TreeMap<String, ServiceReference<CommandHandler>>();
      for (var reference : find(CommandHandler.class)) {
        if (reference.getProperty("verb") instanceof String verb) {
          found.merge(verb, reference, BinaryOperator.minBy(ORDER));
        }
      }
      commands = Collections.unmodifiableSortedMap(found);
    }
    return commands;
  }

  /// The best first.
  @SuppressWarnings("unchecked") // Each list is filed under its own type.
  synchronized <S> List<ServiceReference<S>> of(Class<S> type) {
    return (List<ServiceReference<S>>)
        services.computeIfAbsent(type, _ -> find(type).stream().sorted(ORDER).toList());
  }

  private <S> List<ServiceReference<S>> find(Class<S> type) {
    try {
      return context.getServiceReferences(type, null).stream()
          .filter(reference -> !builtInOnly || isBuiltIn(reference))
          .toList();
    } catch (InvalidSyntaxException e) {
      throw new AssertionError("there is no filter", e);
    }
  }

  synchronized void forget() {
    services.clear();
    commands = null;
  }
}
