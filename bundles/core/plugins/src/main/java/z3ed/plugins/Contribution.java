package z3ed.plugins;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceObjects;
import org.osgi.framework.ServiceReference;
import picocli.CommandLine.Model.CommandSpec;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Edit;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.PolicyEvaluator;

/// Something that a bundle adds, such as the `command` called `example hello`.
public record Contribution(String kind, String name) {
  private static final Pattern VERB =
      Pattern.compile("[a-z0-9][a-z0-9-]*( [a-z0-9][a-z0-9-]*){0,2}");

  /// The kernel's five interfaces. Any other type of z3ed's goes by its own name.
  private static final Map<String, String> KINDS =
      Map.of(
          CommandHandler.class.getName(), "command",
          RomCodec.class.getName(), "codec",
          AIService.class.getName(), "provider",
          PolicyEvaluator.class.getName(), "policy",
          HarnessTransport.class.getName(), "transport");

  /// All that `bundle` has registered. Throws [UserError] for what cannot be made.
  ///
  /// @param trial whether to make each command too, and read its declaration
  static List<Contribution> of(Bundle bundle, BundleContext host, boolean trial) {
    return of(bundle, host, trial, _ -> true);
  }

  /// Those of these `kinds`, so that no more is made than is needed to compare names.
  static List<Contribution> named(Bundle bundle, BundleContext host, Set<String> kinds) {
    return of(bundle, host, false, kinds::contains);
  }

  private static List<Contribution> of(
      Bundle bundle, BundleContext host, boolean trial, Predicate<String> wanted) {
    var all = new ArrayList<Contribution>();
    for (ServiceReference<?> reference :
        requireNonNullElse(bundle.getRegisteredServices(), new ServiceReference<?>[0])) {
      for (String type : (String[]) reference.getProperty(Constants.OBJECTCLASS)) {
        String kind =
            KINDS.getOrDefault(
                type,
                Text.snakeCase(type.substring(type.lastIndexOf('.') + 1))
                    .replace('_', ' ')
                    .strip());
        if (type.startsWith("z3ed.")
            && wanted.test(kind)
            && (KINDS.containsKey(type)
                || !String.valueOf(bundle.getSymbolicName()).startsWith(Host.BUILT_IN))) {
          all.addAll(
              kind.equals("command")
                  ? command(reference, host, trial)
                  : service(kind, reference, host));
        }
      }
    }
    all.sort(Comparator.comparing(Contribution::kind).thenComparing(Contribution::name));
    return all;
  }

  private static List<Contribution> command(
      ServiceReference<?> reference, BundleContext host, boolean trial) {
    if (!(reference.getProperty("verb") instanceof String verb) || !VERB.matcher(verb).matches()) {
      throw new UserError(
          "its command %s needs a @Verb of one to three lower-case words"
              .formatted(reference.getProperty("component.name")));
    }
    if (trial) {
      Optional<String> taken = use(reference, host, Contribution::takenOption);
      if (taken.isPresent()) {
        throw new UserError(
            "its command '%s' declares %s, which z3ed adds to it already"
                .formatted(verb, taken.get()));
      }
    }
    return List.of(new Contribution("command", verb));
  }

  private static Optional<String> takenOption(Object command) {
    var shared =
        new HashSet<>(List.of("--rom", "--format", "--verbose", "-h", "--help", "--version"));
    if (command instanceof Edit) {
      shared.addAll(CommandSpec.forAnnotatedObject(new EditOptions()).optionsMap().keySet());
    }
    return CommandSpec.forAnnotatedObject(command).optionsMap().keySet().stream()
        .filter(shared::contains)
        .findFirst();
  }

  private static List<Contribution> service(
      String kind, ServiceReference<?> reference, BundleContext host) {
    return use(
        reference,
        host,
        service ->
            switch (service) {
              case RomCodec<?> codec when kind.equals("codec") ->
                  List.of(
                      new Contribution(kind, codec.name()),
                      new Contribution("entry type", codec.type().getName()));
              case AIService provider when kind.equals("provider") ->
                  List.of(new Contribution(kind, provider.name()));
              case HarnessTransport transport when kind.equals("transport") ->
                  List.of(new Contribution(kind, transport.name()));
              default -> List.of(new Contribution(kind, service.getClass().getName()));
            });
  }

  private static <S, T> T use(
      ServiceReference<S> reference, BundleContext host, Function<Object, T> use) {
    ServiceObjects<S> objects = host.getServiceObjects(reference);
    S service = objects.getService();
    if (service == null) {
      throw new UserError(
          "its %s could not be made".formatted(reference.getProperty("component.name")));
    }
    try {
      return use.apply(service);
    } finally {
      objects.ungetService(service);
    }
  }

  /// A verb also clashes with one that it starts or that starts it: `rom` would swallow `rom
  /// info`'s mistypings, and `demo x` would take `demo`'s folder for an action.
  boolean clashesWith(Contribution other) {
    return kind.equals(other.kind)
        && Set.of("command", "codec", "entry type", "provider", "transport").contains(kind)
        && (name.equalsIgnoreCase(other.name)
            || (kind.equals("command")
                && (name.startsWith(other.name + " ") || other.name.startsWith(name + " "))));
  }

  @Override
  public String toString() {
    return kind + " '" + name + "'";
  }
}
