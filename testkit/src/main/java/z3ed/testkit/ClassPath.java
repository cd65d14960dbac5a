package z3ed.testkit;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import z3ed.api.NameSource;
import z3ed.api.Service;
import z3ed.api.picture.Illustrator;
import z3ed.api.rom.Game;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.EntryText;
import z3ed.api.workspace.PolicyEvaluator;

/// Finds services with no framework: what bundles' manifests note, then what `META-INF/services`
/// lists.
final class ClassPath {
  private static final ClassLoader LOADER = ClassPath.class.getClassLoader();

  private static final Pattern CLASS = Pattern.compile("([\\w.$]+);types=");

  private ClassPath() {}

  /// Those of the types that plugins supply.
  static List<Object> services() {
    List<Class<?>> types =
        List.of(
            RomCodec.class,
            Game.class,
            NameSource.class,
            Illustrator.class,
            PolicyEvaluator.class,
            EntryText.class);
    var services = new ArrayList<Object>();
    try {
      for (String name : serviceNames()) {
        Class<?> service = LOADER.loadClass(name);
        if (types.stream().anyMatch(type -> type.isAssignableFrom(service))) {
          services.add(service.getConstructor().newInstance());
        }
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read z3ed's bundles on the class path", e);
    }
    types.stream()
        .flatMap(type -> ServiceLoader.load(type, LOADER).stream())
        .filter(listed -> services.stream().noneMatch(listed.type()::isInstance))
        .forEach(listed -> services.add(listed.get()));
    return services;
  }

  private static SortedSet<String> serviceNames() throws IOException {
    var names = new TreeSet<String>();
    for (URL manifest : Collections.list(LOADER.getResources(JarFile.MANIFEST_NAME))) {
      try (InputStream in = manifest.openStream()) {
        String header = new Manifest(in).getMainAttributes().getValue(Service.HEADER);
        CLASS
            .matcher(requireNonNullElse(header, ""))
            .results()
            .forEach(found -> names.add(found.group(1)));
      }
    }
    return names;
  }
}
