package z3ed.harness.cli;

import static java.util.Objects.requireNonNullElse;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.harness.HarnessTransport;
import z3ed.harness.HarnessSettings;

/// The options that say where a harness listens, and how long to wait for it.
public final class Endpoint {
  private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[.+]|[^:]+):(\\d+)");

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description = "Where the workbench runs. The default is localhost.")
  @Nullable String host;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Its harness's port. Default: the setting harness.port, else 50052.")
  @Nullable Integer port;

  @Option(names = "--grpc", paramLabel = "HOST:PORT", description = "Both at once.")
  @Nullable String grpc;

  @Mixin TimeLimit limit;

  /// Whether the user named a host or port.
  public boolean isGiven() {
    return host != null || port != null || grpc != null;
  }

  public InetSocketAddress address(Call call) {
    if (grpc == null) {
      return address(
          requireNonNullElse(host, "localhost"), port != null ? port : HarnessSettings.port(call));
    } else if (host != null || port != null) {
      throw UserError.usage("give --grpc, or --host and --port, but not both");
    }
    Matcher both = HOST_AND_PORT.matcher(grpc);
    if (!both.matches()) {
      throw UserError.usage(
          "--grpc must be HOST:PORT, such as localhost:50052, not '%s'".formatted(grpc));
    }
    return address(both.group(1).replaceAll("[\\[\\]]", ""), Numbers.parse(both.group(2)));
  }

  private static InetSocketAddress address(String host, int port) {
    return new InetSocketAddress(host, Numbers.within("the port", port, 1, 0xFFFF));
  }

  public Duration timeout() {
    return limit.timeout();
  }

  /// The caller closes it. Nothing is sent until the first operation.
  public HarnessTransport.Connection connect(Call call) {
    return call.services(HarnessTransport.class).stream()
        .filter(transport -> transport.name().equals("grpc"))
        .findFirst()
        .orElseThrow(() ->
            new UserError("this needs the plugin harness-grpc, which is not running")
                .hint("z3ed plugin enable harness-grpc"))
        .connect(address(call), timeout());
  }
}
