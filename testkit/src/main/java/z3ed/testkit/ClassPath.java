package z3ed.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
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
import z3ed.api.picture.Illustrator;
import z3ed.api.rom.Game;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.EntryText;
import z3ed.api.workspace.PolicyEvaluator;

/// Finds services with no framework: bundles' components, then what `META-INF/services` lists.
final class ClassPath {
  private static final ClassLoader LOADER = ClassPath.class.getClassLoader();

  private static final Pattern IMPLEMENTATION =
      Pattern.compile("<implementation class=\"(z3ed\\.(?!cli|plugins)[\\w.]+)");

  private ClassPath() {}

  /// Those of the types that plugins supply. Components that need the framework are none of these.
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
      for (String name : componentNames()) {
        Class<?> component = LOADER.loadClass(name);
        if (types.stream().anyMatch(type -> type.isAssignableFrom(component))) {
          services.add(component.getConstructor().newInstance());
        }
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read z3ed's bundles on the class path", e);
    }
    types.forEach(type -> ServiceLoader.load(type, LOADER).forEach(services::add));
    return services;
  }

  private static SortedSet<String> componentNames() throws IOException {
    var names = new TreeSet<String>();
    for (URL manifest : Collections.list(LOADER.getResources(JarFile.MANIFEST_NAME))) {
      String jar = manifest.toString().replace(JarFile.MANIFEST_NAME, "");
      for (String file : descriptors(manifest)) {
        try (InputStream in = URI.create(jar + file).toURL().openStream()) {
          IMPLEMENTATION
              .matcher(new String(in.readAllBytes(), UTF_8))
              .results()
              .forEach(found -> names.add(found.group(1)));
        }
      }
    }
    return names;
  }

  private static List<String> descriptors(URL manifest) throws IOException {
    try (InputStream in = manifest.openStream()) {
      String header = new Manifest(in).getMainAttributes().getValue("Service-Component");
      return header == null ? List.of() : List.of(header.split(","));
    }
  }
}
