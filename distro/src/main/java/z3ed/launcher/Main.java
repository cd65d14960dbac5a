package z3ed.launcher;

import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;

/// The only code that touches the process's own streams, environment and exit code.
public final class Main {
  private static volatile boolean ended;

  private Main() {}

  public static void main(String[] args) {
    // Standard output is for results and protocols, whatever a plugin or a library prints.
    System.setOut(System.err);
    // Under the JVM's cache, a class's own idea of where it lies is where the cache was made.
    Path home = Path.of(System.getProperty("z3ed.home", "."));
    int exitCode;
    try {
      Training.startIfNeeded();
      var kernel = new Kernel(home.toRealPath());
      Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(kernel)));
      exitCode =
          kernel.run(
              List.of(args),
              Path.of("").toAbsolutePath(),
              callersEnvironment(),
              System.in,
              new FileOutputStream(FileDescriptor.out),
              new FileOutputStream(FileDescriptor.err));
    } catch (IOException | BundleException | RuntimeException e) {
      System.err.println("error: z3ed cannot start: " + e);
      exitCode = 1;
    }
    ended = true;
    System.exit(exitCode);
  }

  /// A plugin that ends the process must not make a command seem to have succeeded.
  private static void leave(Kernel kernel) {
    kernel.removeStorage();
    if (!ended
        && Thread.getAllStackTraces().values().stream()
            .flatMap(Stream::of)
            .anyMatch(Main::isExit)) {
      System.err.println(
          "error: a plugin ended the process with System.exit, so the command did not finish");
      Runtime.getRuntime().halt(1);
    }
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals(Runtime.class.getName())
        && frame.getMethodName().equals("exit");
  }

  /// The launcher has to set the locale for the JVM, and passes the caller's own aside.
  private static Map<String, String> callersEnvironment() {
    var env = new HashMap<>(System.getenv());
    if (File.separatorChar == '\\') {
      // Windows ignores the case of a name, and writes `Path`. Its launcher cannot see a terminal.
      env.clear();
      System.getenv().forEach((name, value) -> env.put(name.toUpperCase(Locale.ROOT), value));
      env.putIfAbsent("Z3ED_TERMINAL", hasTerminal() ? "1" : "0");
    }
    env.compute("LC_ALL", (_, _) -> System.getProperty("z3ed.LC_ALL"));
    return Map.copyOf(env);
  }

  private static boolean hasTerminal() {
    return Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
  }
}
