package z3ed.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceObjects;
import org.osgi.framework.ServiceReference;
import z3ed.api.SuppliedBy;
import z3ed.api.UserError;
import z3ed.api.command.CommandHandler;

/// The services that one call has taken from the registry. It keeps each until the call ends, so a
/// command finishes with the bundles that it started with.
final class Services implements AutoCloseable {
  private final BundleContext context;
  private final Registry registry;
  private final Map<Class<?>, List<?>> taken = new HashMap<>();
  private final List<Runnable> releases = new ArrayList<>();
  private final SortedMap<String, ServiceReference<CommandHandler>> commands;

  Services(BundleContext context, Registry registry) {
    this.context = context;
    this.registry = registry;
    commands = registry.byVerb();
  }

  boolean isBuiltIn(String verb) {
    return Registry.isBuiltIn(requireNonNull(commands.get(verb)));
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
            _ -> registry.of(type).stream().map(reference -> require(reference, type)).toList())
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
