package z3ed.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.server.core.Settings;
import z3ed.server.net.Tls;
import z3ed.server.store.Store;
import z3ed.server.store.Stores;

@Verb("collab start")
@OwnProcess
@Command(description = "Run the collaboration server, until Ctrl-C.")
public final class Start implements Action<Start.Stopped> {
  private static final int PORT = 8765;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: $PORT, else 8765. 0 takes a free one.")
  @Nullable Integer port;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description =
          "Where to listen. Default: 127.0.0.1, which only this machine reaches; 0.0.0.0 is everywhere.")
  String bind = "127.0.0.1";

  @Option(
      names = "--db",
      paramLabel = "PATH_OR_JDBC_URL",
      description =
          "An SQLite file, or a jdbc:postgresql: URL that several servers may share. Default: $Z3ED_DB, else $SQLITE_DB_PATH, else a file in the data folder.")
  @Nullable String db;

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "A PEM certificate chain, to serve wss:// and https://. Default: $TLS_CERT.")
  @Nullable String certificate;

  @Option(
      names = "--tls-key",
      paramLabel = "FILE",
      description = "Its PEM private key. Default: $TLS_KEY.")
  @Nullable String key;

  public record Stopped(String url, long uptimeSeconds) implements Report {
    @Override
    public String text() {
      return "Stopped.";
    }
  }

  @Override
  public Stopped run(Invocation caller) {
    var settings = new Settings(caller.env());
    Optional<Path> chain =
        Optional.ofNullable(certificate).or(() -> settings.text("TLS_CERT")).map(caller::path);
    Optional<Path> secret =
        Optional.ofNullable(key).or(() -> settings.text("TLS_KEY")).map(caller::path);
    if (chain.isPresent() != secret.isPresent()) {
      throw UserError.usage("--tls-cert and --tls-key go together");
    }
    var address =
        new InetSocketAddress(
            host(),
            port == null
                ? settings.number("PORT", PORT, 0, 65535)
                : Numbers.within("--port", port, 0, 65535));
    return new Server(caller, settings)
        .run(
            address,
            chain.map(file -> new Tls(file, secret.orElseThrow())),
            () -> store(caller, settings));
  }

  private InetAddress host() {
    try {
      return InetAddress.getByName(bind);
    } catch (UnknownHostException e) {
      throw new UserError(UserError.Kind.USAGE, "--bind: there is no address " + bind, e);
    }
  }

  private Store store(Invocation caller, Settings settings) {
    String place =
        Optional.ofNullable(db)
            .or(() -> settings.text("Z3ED_DB"))
            .or(() -> settings.text("SQLITE_DB_PATH"))
            .orElse(null);
    if (place == null) {
      return Stores.sqlite(caller.dataDir().resolve("z3ed/collab/server.db"));
    }
    if (place.startsWith("jdbc:postgresql:")) {
      return Stores.postgres(place);
    }
    String file = place.replaceFirst("^jdbc:sqlite:", "");
    // Such a text may hold a password, so it is not repeated.
    if (file.isBlank() || file.equals(":memory:") || file.matches("jdbc:.*|\\w\\w+://.*")) {
      throw UserError.usage("the database must be a file, or a URL that starts jdbc:postgresql:")
          .hint("for example: --db 'jdbc:postgresql://HOST/NAME?user=USER&password=PASSWORD'");
    }
    return Stores.sqlite(caller.path(file));
  }
}
