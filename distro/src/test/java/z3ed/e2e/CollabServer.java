package z3ed.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Text;

/// The built server, in a process of its own on a free port of this machine. Its rate limits are
/// raised, unless its environment sets them.
final class CollabServer implements AutoCloseable {
  private static final Pattern LISTENING = Pattern.compile("Listening on (wss?://\\S+:(\\d+))\n");

  final Process process;
  final String url;
  final int port;
  private final Path output;

  CollabServer(Desk desk, String... options) {
    this(desk, Map.of(), options);
  }

  /// It has the desk's environment and `env`. Its database is the desk's own, unless `--db` is
  /// given.
  CollabServer(Desk desk, Map<String, String> env, String... options) {
    var command = new ArrayList<>(List.of(Desk.LAUNCHER.toString(), "collab", "start"));
    command.addAll(List.of(options));
    ProcessBuilder builder = desk.process(command);
    builder
        .environment()
        .putAll(
            Map.of(
                "PORT",
                "0",
                "RATE_LIMIT_MAX_MESSAGES",
                "1000000000",
                "JOIN_LIMIT_MAX_ATTEMPTS",
                "1000000"));
    builder.environment().putAll(desk.env);
    builder.environment().putAll(env);
    try {
      output = Files.createTempFile(desk.home, "server", ".log");
      process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
      Instant deadline = Instant.now().plusSeconds(120);
      Matcher listening = LISTENING.matcher("");
      while (!listening.reset(log()).find()) {
        if (process.waitFor(20, TimeUnit.MILLISECONDS) || Instant.now().isAfter(deadline)) {
          process.destroyForcibly();
          throw new AssertionError("the server did not start:\n" + log());
        }
      }
      url = listening.group(1);
      port = Integer.parseInt(listening.group(2));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  Ws connect() {
    return new Ws(url);
  }

  /// All that it has printed.
  String log() {
    return Text.read(output);
  }

  /// Sends SIGTERM, and returns the exit code.
  int stop() {
    process.destroy();
    return process.onExit().orTimeout(60, TimeUnit.SECONDS).join().exitValue();
  }

  /// As `kill -9`.
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
