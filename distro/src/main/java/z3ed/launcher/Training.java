package z3ed.launcher;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;

/// Makes the JVM's ahead-of-time cache by watching the daemon's rehearsal. A cache fits one JDK,
/// one set of jars and one kind of processor, so no archive holds one: the first run makes it.
public final class Training {
  private static final Duration RETRY_AFTER = Duration.ofHours(1);
  private static final Duration KEEP_OTHERS = Duration.ofDays(30);
  private static final String WORK = "training.aot";
  private static final String CLASS_PATH = System.getProperty("java.class.path", "");
  private static final String HOME = System.getProperty("z3ed.home", ".");

  private Training() {}

  /// Trains in a process that outlives this one, if the launcher names a place for a cache and had
  /// none to give that the JVM accepted.
  static void startIfNeeded() {
    String wanted = System.getProperty("z3ed.train");
    if (wanted == null
        || (Boolean.getBoolean("z3ed.cached")
            && System.getProperty("java.vm.info", "").contains("sharing"))) {
      return;
    }
    try {
      Path log = Path.of(wanted + ".log").toAbsolutePath();
      Path folder = Files.createDirectories(requireNonNull(log.getParent()));
      if (isOlder(log, RETRY_AFTER)) {
        Files.deleteIfExists(log);
      }
      // Whoever makes the log does the training.
      Files.createFile(log);
      java(folder, Training.class.getName(), Path.of(wanted).toAbsolutePath().toString())
          .redirectErrorStream(true)
          .redirectOutput(log.toFile())
          .start();
    } catch (IOException _) {
      // It is under way, or cannot be done here. Commands only start more slowly.
    }
  }

  /// Writes the cache `args[0]`, whole or not at all.
  public static void main(String[] args) throws InterruptedException {
    try {
      train(Path.of(args[0]));
    } catch (IOException e) {
      System.err.println("error: cannot make the JVM's cache: " + e);
      System.exit(1);
    }
  }

  private static void train(Path cache) throws IOException, InterruptedException {
    Path folder = requireNonNull(cache.getParent());
    sweep(folder);
    Path work = Files.createTempDirectory(folder, WORK);
    try {
      step(
          work,
          "-XX:AOTMode=record",
          "-Dz3ed.daemon=" + work.resolve("address"),
          Main.class.getName(),
          "daemon",
          "serve",
          "--rounds=1",
          "--idle=0");
      step(work, "-XX:AOTMode=create", "-XX:AOTCache=cache");
      File made = work.resolve("cache").toFile();
      // The JVM marks both read-only, and Windows removes no such file.
      var _ = made.setWritable(true) && work.resolve("notes").toFile().setWritable(true);
      // The JVM checks only its header, so one that a power cut left with holes would crash it.
      try (var file = new RandomAccessFile(made, "rw")) {
        file.getFD().sync();
      }
      // The launcher takes a cache that is older than a jar for stale, whatever the clock says.
      for (String jar : CLASS_PATH.split(File.pathSeparator, 0)) {
        var _ = made.setLastModified(Math.max(made.lastModified(), new File(jar).lastModified()));
      }
      Files.move(made.toPath(), cache, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      new Storage(work).remove();
    }
  }

  private static void step(Path work, String... words) throws IOException, InterruptedException {
    ProcessBuilder java =
        java(
            work,
            "@" + Path.of(HOME, "lib", "jvm", "all"),
            "@" + Path.of(HOME, "lib", "jvm", "daemon"),
            "-XX:-AOTRecordTraining",
            "-XX:AOTConfiguration=notes");
    java.command().addAll(List.of(words));
    java.environment().put("YAZE_APP_DATA_DIR", work.resolve("data").toString());
    int exit = java.inheritIO().start().waitFor();
    if (exit != 0) {
      throw new IOException(words[0] + " ended with " + exit);
    }
  }

  private static ProcessBuilder java(Path folder, String... words) {
    String java = Path.of(System.getProperty("java.home", ""), "bin", "java").toString();
    var builder = new ProcessBuilder(java, "-cp", CLASS_PATH, "-Dz3ed.home=" + HOME);
    builder.command().addAll(List.of(words));
    return builder.directory(folder.toFile());
  }

  /// Removes what earlier builds, other JDKs and killed trainings left.
  private static void sweep(Path folder) throws IOException {
    try (DirectoryStream<Path> others = Files.newDirectoryStream(folder, "*.aot*")) {
      for (Path other : others) {
        boolean unfinished = other.toFile().getName().startsWith(WORK);
        if (isOlder(other, unfinished ? RETRY_AFTER : KEEP_OTHERS)) {
          new Storage(other).remove();
        }
      }
    }
  }

  private static boolean isOlder(Path file, Duration age) {
    long made = file.toFile().lastModified();
    return made != 0 && System.currentTimeMillis() - made > age.toMillis();
  }
}
