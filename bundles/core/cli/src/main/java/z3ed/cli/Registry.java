package z3ed.cli;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import z3ed.api.command.CommandHandler;

/// The registered commands and other services, remembered until the registry changes.
final class Commands {
  private final BundleContext context;
  private final Map<Boolean, SortedMap<String, ServiceReference<CommandHandler>>> known =
      new HashMap<>();

  private final Map<Class<?>, List<?>> services = new HashMap<>();

  Commands(BundleContext context) {
    this.context = context;
  }

  synchronized SortedMap<String, ServiceReference<CommandHandler>> byVerb(boolean builtInOnly) {
    return known.computeIfAbsent(builtInOnly, this::find);
  }

  private SortedMap<String, ServiceReference<CommandHandler>> find(boolean builtInOnly) {
    var commands = new TreeMap<String, ServiceReference<CommandHandler>>();
    for (var reference : Services.references(context, CommandHandler.class, builtInOnly)) {
      if (reference.getProperty("verb") instanceof String verb) {
        commands.merge(verb, reference, BinaryOperator.minBy(Services.ORDER));
      }
    }
    return Collections.unmodifiableSortedMap(commands);
  }

  /// The best first.
  @SuppressWarnings("unchecked") // Each list is filed under its own type.
  synchronized <S> List<ServiceReference<S>> of(Class<S> type) {
    return (List<ServiceReference<S>>)
        services.computeIfAbsent(
            type,
            _ ->
                Services.references(context, type, false).stream().sorted(Services.ORDER).toList());
  }

  synchronized void forget() {
    services.clear();
    known.clear();
  }
}
