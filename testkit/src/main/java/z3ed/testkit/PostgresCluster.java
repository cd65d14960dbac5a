package z3ed.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.UserError;
import z3ed.api.store.Folders;

/// A PostgreSQL of a test's own, from Debian's package, on loopback and in a scratch folder.
public final class PostgresCluster implements AutoCloseable {
  public static final String PASSWORD = "a-secret-to-everybody";

  private static final Path VERSIONS = Path.of("/usr/lib/postgresql");

  /// PostgreSQL refuses to run as root.
  private final boolean root = "root".equals(System.getProperty("user.name"));

  private final Path programs = programs().orElseThrow(() -> new UserError("no PostgreSQL"));
  private final Path folder = Files.createTempDirectory("z3ed-postgres");
  private final int port;

  public PostgresCluster() throws IOException {
    Files.writeString(folder.resolve("password"), PASSWORD);
    if (root) {
      var users = folder.getFileSystem().getUserPrincipalLookupService();
      Files.setOwner(folder.resolve("password"), users.lookupPrincipalByName("postgres"));
      Files.setOwner(folder, users.lookupPrincipalByName("postgres"));
    }
    run("initdb -D data -U z3ed -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync");
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Files.writeString(
        folder.resolve("data/postgresql.auto.conf"),
        "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nport = " + port + "\n");
    start();
  }

  public static boolean isInstalled() {
    return programs().isPresent();
  }

  private static Optional<Path> programs() {
    try (var versions = Files.list(VERSIONS)) {
      return versions
          .map(version -> version.resolve("bin"))
          .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
          .max(Path::compareTo);
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  public int port() {
    return port;
  }

  public String url() {
    return "jdbc:postgresql://127.0.0.1:%d/postgres?user=z3ed&password=%s"
        .formatted(port, PASSWORD);
  }

  public void start() {
    run("pg_ctl start -D data -l log");
  }

  /// Stops it with no checkpoint and no goodbye.
  public void crash() {
    run("pg_ctl stop -D data -m immediate");
  }

  private void run(String line) {
    var command = new ArrayList<>(List.of(line.split(" ")));
    command.set(0, programs.resolve(command.getFirst()).toString());
    if (root) {
      command.addAll(
          0, List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"));
    }
    try {
      Process process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(line + ": " + output);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    if (Files.exists(folder.resolve("data/postmaster.pid"))) {
      crash();
    }
    Folders.delete(folder);
  }
}
