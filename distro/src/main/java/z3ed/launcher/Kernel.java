package z3ed.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/// A running Felix with the bundles of the distribution in `home`. Each bundle adds to the start,
/// so those in `bundles/on-demand` wait until the service `(z3ed.on.demand=true)` is run, once.
public final class Kernel {
  private static final String DISPATCHER = "z3ed.api.command.Dispatcher";

  private final ClassPathBundles classPath = new ClassPathBundles();
  private final Storage storage;
  private final Framework framework;

  /// A bundle that cannot start is named on stderr, and the others go on without it.
  public Kernel(Path home) throws IOException, BundleException {
    storage = Storage.create();
    Thread.ofPlatform().daemon().start(storage::sweep);

    framework =
        new FrameworkFactory()
            .newFramework(
                Map.ofEntries(
                    Map.entry(Constants.FRAMEWORK_STORAGE, storage.folder().toString()),
                    Map.entry("z3ed.home", home.toString()),
                    Map.entry(
                        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                        Libraries.exports(home.resolve("libraries"))),
                    // A plugin that hangs cannot be removed, and must not block its next version.
                    Map.entry(
                        Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE),
                    Map.entry("felix.bootdelegation.implicit", "false"),
                    Map.entry("felix.cache.locking", "false"),
                    Map.entry("felix.service.urlhandlers", "false"),
                    Map.entry("felix.resolver.parallelism", "1"),
                    Map.entry("ds.delayed.keepInstances", "true"),
                    // What goes wrong with a plugin is told in one sentence, not in their stack
                    // traces.
                    Map.entry("felix.log.level", "0"),
                    Map.entry("ds.log.enabled", "false")),
                classPath);
    framework.start();
    start(home.resolve("bundles"));
    Runnable startTheRest = () -> start(home.resolve("bundles/on-demand"));
    framework
        .getBundleContext()
        .registerService(
            Runnable.class,
            startTheRest,
            FrameworkUtil.asDictionary(Map.of("z3ed.on.demand", true)));
  }

  private void start(Path folder) {
    var bundles = new ArrayList<Bundle>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
        bundles.add(framework.getBundleContext().installBundle(classPath.locationOf(jar)));
      }
    } catch (IOException | BundleException e) {
      throw new IllegalStateException("cannot install the bundles in " + folder, e);
    }
    // Together they resolve sooner than one by one. Starting tells of any that could not.
    var _ = framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
    for (Bundle bundle : bundles) {
      try {
        bundle.start(Bundle.START_TRANSIENT);
      } catch (BundleException e) {
        System.err.printf("warning: %s is set aside: %s%n", bundle.getSymbolicName(), missing(e));
      }
    }
  }

  /// The first package that the resolver could not find, in place of its whole reasoning.
  private static String missing(BundleException failure) {
    String reason = String.valueOf(failure.getMessage());
    Matcher wanted = Pattern.compile("osgi\\.wiring\\.package=([\\w.]+)").matcher(reason);
    return wanted.find() ? "it needs " + wanted.group(1) : reason;
  }

  /// Calls the dispatcher. Its interface belongs to a bundle, so from out here that takes
  /// reflection.
  public int run(
      List<String> args,
      Path cwd,
      Map<String, String> env,
      InputStream in,
      OutputStream out,
      OutputStream err)
      throws BundleException {
    BundleContext context = framework.getBundleContext();
    try {
      ServiceReference<?>[] found = context.getAllServiceReferences(DISPATCHER, null);
      if (found == null) {
        throw new BundleException("the cli bundle is missing");
      }
      Method main =
          found[0]
              .getBundle()
              .loadClass(DISPATCHER)
              .getMethod(
                  "main",
                  List.class,
                  Path.class,
                  Map.class,
                  InputStream.class,
                  OutputStream.class,
                  OutputStream.class);
      return (int) main.invoke(context.getService(found[0]), args, cwd, env, in, out, err);
    } catch (InvalidSyntaxException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /// For the end of the process. Bundles hold no state that is not on disk, so stopping them would
  /// only take time.
  public void removeStorage() {
    storage.remove();
  }
}
