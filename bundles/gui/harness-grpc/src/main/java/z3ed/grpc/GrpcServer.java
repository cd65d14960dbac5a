package z3ed.grpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.Descriptors;
import com.google.protobuf.DynamicMessage;
import io.grpc.InsecureServerCredentials;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.okhttp.OkHttpServerBuilder;
import io.grpc.protobuf.ProtoFileDescriptorSupplier;
import io.grpc.protobuf.services.ProtoReflectionService;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;

/// Hands each RPC of the schema to a driver.
final class GrpcServer implements HarnessTransport.Listener {
  private final HarnessTransport.Driver driver;
  private final Lifetime lifetime;
  private final InetSocketAddress address;

  @SuppressWarnings("deprecation") // Older clients know only the first version of reflection.
  GrpcServer(InetSocketAddress wanted, HarnessTransport.Driver driver, Lifetime lifetime) {
    this.driver = driver;
    this.lifetime = lifetime;
    Server server =
        OkHttpServerBuilder.forPort(wanted, InsecureServerCredentials.create())
            .executor(lifetime.work())
            .transportExecutor(lifetime.work())
            .scheduledExecutorService(lifetime.timer())
            .maxInboundMessageSize(GrpcTransport.MESSAGE_LIMIT)
            .addServices(Schema.services().stream().map(this::serving).toList())
            .addService(ProtoReflectionServiceV1.newInstance())
            .addService(ProtoReflectionService.newInstance())
            .build();
    lifetime.begin(millis -> stop(server, millis));
    try {
      server.start();
    } catch (IOException e) {
      lifetime.end();
      throw cannotListen(wanted, e);
    }
    address = new InetSocketAddress(wanted.getAddress(), server.getPort());
  }

  private static UserError cannotListen(InetSocketAddress wanted, IOException cause) {
    String where = GrpcTransport.text(wanted);
    return cause instanceof BindException && String.valueOf(cause.getMessage()).contains("in use")
        ? new UserError("cannot listen on %s: the port is in use".formatted(where))
            .hint("--test_harness_port N takes another, and 0 any that is free")
        : UserError.cannot("listen on", where, cause);
  }

  /// Calls in flight get a moment to answer, as one may be the click that turns the harness off.
  private static void stop(Server server, long millis) throws InterruptedException {
    if (!server.shutdown().awaitTermination(millis, TimeUnit.MILLISECONDS)) {
      var _ = server.shutdownNow().awaitTermination(millis, TimeUnit.MILLISECONDS);
    }
  }

  private ServerServiceDefinition serving(Descriptors.ServiceDescriptor service) {
    var wires = service.getMethods().stream().map(Schema::wire).toList();
    var described =
        ServiceDescriptor.newBuilder(service.getFullName())
            .setSchemaDescriptor((ProtoFileDescriptorSupplier) service::getFile);
    wires.forEach(described::addMethod);
    var definition = ServerServiceDefinition.builder(described.build());
    for (Descriptors.MethodDescriptor rpc : service.getMethods()) {
      definition.addMethod(
          wires.get(rpc.getIndex()),
          ServerCalls.asyncUnaryCall((request, reply) -> answer(rpc, request, reply)));
    }
    return definition.build();
  }

  private void answer(
      Descriptors.MethodDescriptor rpc,
      DynamicMessage request,
      StreamObserver<DynamicMessage> reply) {
    try {
      JsonNode answer = driver.perform(rpc.getName(), ToJson.REQUEST.of(request));
      reply.onNext(FromJson.ANSWER.of(rpc.getOutputType(), answer));
      reply.onCompleted();
    } catch (UserError e) {
      reply.onError(Statuses.of(e).asException());
    } catch (RuntimeException e) {
      reply.onError(Statuses.ofBug(e).asException());
    }
  }

  @Override
  public InetSocketAddress address() {
    return address;
  }

  @Override
  public void close() {
    lifetime.end();
  }
}
