package z3ed.harness.cli;

import static java.util.Objects.requireNonNullElse;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.harness.HarnessTransport;

/// The options that say where a harness listens, and how long to wait for it.
public final class Endpoint {
  private static final int USUAL_PORT = 50052;
  private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[.+]|[^:]+):(\\d+)");
  private static final Pattern TIME = Pattern.compile("(\\d{1,7}(?:\\.\\d+)?) ?(ms|s|m|)");

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description = "Where the workbench runs. The default is localhost.")
  @Nullable String host;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Its harness's port. The default is " + USUAL_PORT + ".")
  @Nullable Integer port;

  @Option(names = "--grpc", paramLabel = "HOST:PORT", description = "Both at once.")
  @Nullable String grpc;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to wait: seconds, or such as 500ms or 2m. The default is 30.")
  @Nullable String timeout;

  /// Whether the user named a host or port.
  public boolean isGiven() {
    return host != null || port != null || grpc != null;
  }

  public InetSocketAddress address() {
    if (grpc == null) {
      return address(requireNonNullElse(host, "localhost"), requireNonNullElse(port, USUAL_PORT));
    } else if (host != null || port != null) {
      throw UserError.usage("give --grpc, or --host and --port, but not both");
    }
    Matcher both = HOST_AND_PORT.matcher(grpc);
    if (!both.matches()) {
      throw UserError.usage(
          "--grpc must be HOST:PORT, such as localhost:%d, not '%s'".formatted(USUAL_PORT, grpc));
    }
    return address(both.group(1).replaceAll("[\\[\\]]", ""), Numbers.parse(both.group(2)));
  }

  private static InetSocketAddress address(String host, int port) {
    return new InetSocketAddress(host, Numbers.within("the port", port, 1, 0xFFFF));
  }

  public Duration timeout() {
    Matcher time = TIME.matcher(requireNonNullElse(timeout, "30"));
    if (time.matches()) {
      int unit =
          switch (time.group(2)) {
            case "ms" -> 1;
            case "m" -> 60_000;
            default -> 1000;
          };
      long millis = Math.round(Double.parseDouble(time.group(1)) * unit);
      if (millis > 0) {
        return Duration.ofMillis(millis);
      }
    }
    throw UserError.usage(
        "--timeout must be a time such as 30, 30s, 500ms or 2m, not '%s'".formatted(timeout));
  }

  /// The caller closes it. Nothing is sent until the first operation.
  public HarnessTransport.Connection connect(Call call) {
    return call.services(HarnessTransport.class).stream()
        .filter(transport -> transport.name().equals("grpc"))
        .findFirst()
        .orElseThrow(() ->
            new UserError("this needs the plugin harness-grpc, which is not running")
                .hint("z3ed plugin enable harness-grpc"))
        .connect(address(), timeout());
  }
}
