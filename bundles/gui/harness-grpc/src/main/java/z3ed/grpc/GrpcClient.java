package z3ed.grpc;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.Descriptors;
import com.google.protobuf.DynamicMessage;
import io.grpc.CallOptions;
import io.grpc.Deadline;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.okhttp.OkHttpChannelBuilder;
import io.grpc.stub.ClientCalls;
import java.math.BigDecimal;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import z3ed.api.Spelling;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.harness.HarnessTransport.Refusal;

/// The driver of a workbench, or of yaze's editor, in another process.
final class GrpcClient implements HarnessTransport.Connection {
  private final String where;
  private final Duration timeout;
  private final Lifetime lifetime;
  private final ManagedChannel channel;

  GrpcClient(InetSocketAddress address, Duration timeout, Lifetime lifetime) {
    this.where = GrpcTransport.text(address);
    this.timeout = timeout;
    this.lifetime = lifetime;
    ManagedChannel opened = open(address);
    channel = opened;
    lifetime.begin(millis -> opened.shutdownNow().awaitTermination(millis, TimeUnit.MILLISECONDS));
  }

  private ManagedChannel open(InetSocketAddress address) {
    try {
      return OkHttpChannelBuilder.forAddress(
              address.getHostString(), address.getPort(), InsecureChannelCredentials.create())
          .executor(lifetime.work())
          .offloadExecutor(lifetime.work())
          .transportExecutor(lifetime.work())
          .scheduledExecutorService(lifetime.timer())
          .maxInboundMessageSize(GrpcTransport.MESSAGE_LIMIT)
          .proxyDetector(_ -> null)
          .disableServiceConfigLookUp()
          // A click must never be sent twice.
          .disableRetry()
          .build();
    } catch (IllegalArgumentException e) {
      throw new UserError(UserError.Kind.USAGE, "'%s' is not an address".formatted(where), e);
    }
  }

  @Override
  public JsonNode perform(String operation, JsonNode request) {
    Descriptors.MethodDescriptor rpc = Schema.find(operation).orElseThrow(() -> unknown(operation));
    DynamicMessage message = FromJson.REQUEST.of(rpc.getInputType(), request);
    Deadline deadline = Deadline.after(timeout.toMillis(), TimeUnit.MILLISECONDS);
    try {
      return ToJson.ANSWER.of(
          ClientCalls.blockingUnaryCall(
              channel, Schema.wire(rpc), CallOptions.DEFAULT.withDeadline(deadline), message));
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCause() instanceof InterruptedException cause) {
        throw UserError.cancelled(cause);
      }
      throw deadline.isExpired() ? late(operation) : failure(operation, e);
    }
  }

  private static UserError unknown(String operation) {
    UserError error = UserError.usage("there is no operation '%s'".formatted(operation));
    List<String> all = Schema.rpcs().map(Descriptors.MethodDescriptor::getName).toList();
    return error.hint(
        Spelling.nearest(operation, all)
            .map("did you mean %s?"::formatted)
            .orElseGet(() -> "there are: " + String.join(", ", all)));
  }

  private UserError late(String operation) {
    String seconds = BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
    return Refusal.DEADLINE_EXCEEDED
        .because("%s did not answer %s within %s s".formatted(where, operation, seconds))
        .hint("--timeout allows longer");
  }

  private UserError failure(String operation, StatusRuntimeException failure) {
    Status status = failure.getStatus();
    // A status that the server sent comes with headers. The rest are the connection's own.
    boolean sent = failure.getTrailers() != null && !failure.getTrailers().keys().isEmpty();
    if (status.getCode() == Status.Code.UNIMPLEMENTED
        && requireNonNullElse(status.getDescription(), "").matches("(Method not found.*)?")) {
      return Refusal.UNIMPLEMENTED.because("%s does not offer %s".formatted(where, operation));
    } else if (sent || status.getCode() == Status.Code.RESOURCE_EXHAUSTED) {
      return Statuses.toError(status);
    }
    // The next call then connects at once, and does not wait out a back-off.
    channel.enterIdle();
    Throwable cause = status.getCause();
    while (cause != null && cause.getCause() != null) {
      cause = cause.getCause();
    }
    return switch (cause) {
      case ConnectException _ ->
          Refusal.UNAVAILABLE
              .because("nothing listens on " + where)
              .hint("start the workbench with `z3ed gui --enable_test_harness`")
              .hint("--port or --grpc names another address");
      case UnknownHostException _ ->
          Refusal.UNAVAILABLE.because("cannot find the host of " + where);
      case null, default ->
          Refusal.UNAVAILABLE
              .because(
                  "no answer from %s: %s".formatted(where, Statuses.toError(status).getMessage()))
              .hint("the workbench has closed, or another kind of server has that port");
    };
  }

  @Override
  public void close() {
    lifetime.end();
  }
}
