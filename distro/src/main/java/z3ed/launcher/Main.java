package z3ed.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.osgi.framework.BundleException;

/// The only code that touches the process's own streams, environment and exit code.
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    int exitCode;
    try {
      var kernel = new Kernel(jar.resolveSibling("..").normalize());
      Runtime.getRuntime().addShutdownHook(new Thread(kernel::removeStorage));
      exitCode =
          kernel.run(
              List.of(args),
              Path.of("").toAbsolutePath(),
              callersEnvironment(),
              System.in,
              new FileOutputStream(FileDescriptor.out),
              new FileOutputStream(FileDescriptor.err));
    } catch (IOException | BundleException e) {
      System.err.println("error: z3ed cannot start: " + e);
      exitCode = 1;
    }
    System.exit(exitCode);
  }

  /// The launcher has to set the locale for the JVM, and passes the caller's own aside.
  private static Map<String, String> callersEnvironment() {
    var env = new HashMap<>(System.getenv());
    env.compute("LC_ALL", (_, _) -> System.getProperty("z3ed.LC_ALL"));
    return Map.copyOf(env);
  }
}
