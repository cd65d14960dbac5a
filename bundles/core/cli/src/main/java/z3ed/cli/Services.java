package z3ed.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceObjects;
import org.osgi.framework.ServiceReference;
import z3ed.api.SuppliedBy;
import z3ed.api.UserError;
import z3ed.api.command.CommandHandler;

/// The services that one call has taken from the registry. It keeps each until the call ends, so a
/// command finishes with the bundles that it started with.
final class Services implements AutoCloseable {
  /// Built-in bundles first, then by rank. Ties go by name and not by who started first, so that
  /// the order is the same in every process.
  static final Comparator<ServiceReference<?>> ORDER =
      Comparator.<ServiceReference<?>, Boolean>comparing(reference -> !isBuiltIn(reference))
          .thenComparingLong(reference ->
              reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer rank
                  ? -(long) rank
                  : 0)
          .thenComparing(Services::bundleName)
          .thenComparing(reference -> String.valueOf(reference.getProperty("component.name")));

  static String bundleName(ServiceReference<?> reference) {
    Bundle bundle = reference.getBundle();
    return bundle == null ? "" : String.valueOf(bundle.getSymbolicName());
  }

  private final BundleContext context;
  private final Commands registry;
  private final boolean builtInOnly;
  private final Map<Class<?>, List<?>> taken = new HashMap<>();
  private final List<Runnable> releases = new ArrayList<>();
  private final SortedMap<String, ServiceReference<CommandHandler>> commands;

  Services(BundleContext context, Commands commands, boolean builtInOnly) {
    this.context = context;
    this.registry = commands;
    this.builtInOnly = builtInOnly;
    this.commands = commands.byVerb(builtInOnly);
  }

  static boolean isBuiltIn(ServiceReference<?> reference) {
    return bundleName(reference).startsWith("z3ed.");
  }

  boolean isBuiltIn(String verb) {
    return isBuiltIn(requireNonNull(commands.get(verb)));
  }

  boolean needsOwnProcess(String verb) {
    return requireNonNull(commands.get(verb)).getProperty("own.process") != null;
  }

  /// In order.
  Set<String> verbs() {
    return commands.keySet();
  }

  /// A new instance.
  CommandHandler command(String verb) {
    return take(requireNonNull(commands.get(verb)))
        .orElseThrow(
            () -> new UserError("the plugin of `%s` could not make the command".formatted(verb)));
  }

  /// The best first.
  <S> List<S> all(Class<S> type) {
    return taken
        .computeIfAbsent(
            type,
            _ ->
                registry.of(type).stream()
                    .filter(reference -> !builtInOnly || isBuiltIn(reference))
                    .map(reference -> require(reference, type))
                    .toList())
        .stream()
        .map(type::cast)
        .toList();
  }

  /// Going on without a codec or policy that is registered would change what gets written.
  private <S> S require(ServiceReference<S> reference, Class<S> type) {
    return take(reference)
        .orElseThrow(() ->
            new UserError(
                "the %s %s failed to start, or has just gone"
                    .formatted(type.getSimpleName(), reference.getProperty("component.name"))));
  }

  <S> S best(Class<S> type) {
    List<S> all = all(type);
    if (all.isEmpty()) {
      SuppliedBy plugin = type.getAnnotation(SuppliedBy.class);
      throw new UserError(
          plugin == null
              ? "this needs a plugin that supplies " + type.getName()
              : "this needs the plugin '%s', which is not running".formatted(plugin.value()));
    }
    return all.getFirst();
  }

  String version() {
    return context.getBundle().getVersion().toString();
  }

  static <S> List<ServiceReference<S>> references(
      BundleContext context, Class<S> type, boolean builtInOnly) {
    try {
      return context.getServiceReferences(type, null).stream()
          .filter(reference -> !builtInOnly || isBuiltIn(reference))
          .toList();
    } catch (InvalidSyntaxException e) {
      throw new AssertionError("there is no filter", e);
    }
  }

  private <S> Optional<S> take(ServiceReference<S> reference) {
    ServiceObjects<S> objects = context.getServiceObjects(reference);
    S service = objects == null ? null : objects.getService();
    if (objects != null && service != null) {
      releases.add(() -> objects.ungetService(service));
    }
    return Optional.ofNullable(service);
  }

  @Override
  public void close() {
    for (Runnable release : releases) {
      try {
        release.run();
      } catch (IllegalStateException | IllegalArgumentException _) {
        // Its bundle has stopped, which released it.
      }
    }
  }
}
