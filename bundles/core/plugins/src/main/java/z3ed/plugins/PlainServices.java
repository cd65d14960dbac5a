package z3ed.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.PrototypeServiceFactory;
import org.osgi.framework.ServiceRegistration;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Edit;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;

/// Registers what a jar lists in `META-INF/services`, so that its author needs no OSGi.
final class PlainServices {
  private static final String FOLDER = "/META-INF/services/";
  private static final Set<String> KINDS_OF_COMMAND =
      Set.of(Query.class.getName(), Edit.class.getName(), Action.class.getName());

  record Declared(String typeName, String className) {}

  private PlainServices() {}

  /// Those of z3ed's types. A bundle with components has its own way to register them.
  static List<Declared> declared(Bundle bundle) throws IOException {
    var declared = new LinkedHashSet<Declared>();
    var files =
        bundle.getHeaders().get("Service-Component") == null
            ? bundle.findEntries(FOLDER, "z3ed.*", false)
            : null;
    for (URL file : files == null ? List.<URL>of() : Collections.list(files)) {
      String type = file.getPath().substring(FOLDER.length());
      try (InputStream in = file.openStream()) {
        Text.decode(Bytes.read(in, RomBytes.MIB, type), type)
            .lines()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(line -> !line.isEmpty())
            .forEach(line ->
                declared.add(
                    new Declared(
                        KINDS_OF_COMMAND.contains(type) ? CommandHandler.class.getName() : type,
                        line)));
      }
    }
    if (bundle.getHeaders().get(Verb.HEADER) != null) {
      // The manifest declares them already.
      declared.removeIf(service -> service.typeName().equals(CommandHandler.class.getName()));
    }
    return List.copyOf(declared);
  }

  static void register(Bundle bundle) throws IOException, ReflectiveOperationException {
    // A class that is listed for several types is still one object.
    var instances = new HashMap<Class<?>, Object>();
    for (Declared service : declared(bundle)) {
      Class<?> implementation = load(bundle, service.className());
      if (!load(bundle, service.typeName()).isAssignableFrom(implementation)) {
        throw new UserError(
            "it lists %s as a %s, which it is not"
                .formatted(service.className(), service.typeName()));
      }
      var properties = new HashMap<String, Object>(Map.of("component.name", service.className()));
      Object registered;
      if (service.typeName().equals(CommandHandler.class.getName())) {
        Optional.ofNullable(implementation.getAnnotation(Verb.class))
            .ifPresent(verb -> properties.put("verb", verb.value()));
        Optional.ofNullable(implementation.getAnnotation(OwnProcess.class))
            .ifPresent(_ -> properties.put("own.process", true));
        registered = new Fresh(implementation);
      } else {
        registered = instances.computeIfAbsent(implementation, PlainServices::make);
      }
      bundle
          .getBundleContext()
          .registerService(service.typeName(), registered, FrameworkUtil.asDictionary(properties));
    }
  }

  private static Class<?> load(Bundle bundle, String name) {
    try {
      return bundle.loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "its META-INF/services names %s, which neither it nor z3ed has".formatted(name),
          e);
    }
  }

  static Object make(Class<?> type) {
    try {
      return type.getConstructor().newInstance();
    } catch (InvocationTargetException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "its %s threw %s as it started".formatted(type.getSimpleName(), e.getCause()),
          e);
    } catch (ReflectiveOperationException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "its %s must be public, with a public constructor that takes nothing"
              .formatted(type.getName()),
          e);
    }
  }

  /// A new command for each call.
  private record Fresh(Class<?> type) implements PrototypeServiceFactory<Object> {
    @Override
    public Object getService(Bundle user, ServiceRegistration<Object> registration) {
      return make(type);
    }

    @Override
    public void ungetService(
        Bundle user, ServiceRegistration<Object> registration, Object service) {}
  }
}
