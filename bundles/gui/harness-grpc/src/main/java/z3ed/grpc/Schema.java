package z3ed.grpc;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.ServiceDescriptor;
import com.google.protobuf.DynamicMessage;
import io.grpc.MethodDescriptor;
import io.grpc.protobuf.ProtoUtils;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// The services of the `.proto` files, as the build compiled them.
final class Schema {
  private static final List<ServiceDescriptor> SERVICES = load();

  private Schema() {}

  private static List<ServiceDescriptor> load() {
    try (InputStream in = requireNonNull(Schema.class.getResourceAsStream("schema.binpb"))) {
      var services = new ArrayList<ServiceDescriptor>();
      for (var file : FileDescriptorSet.parseFrom(in).getFileList()) {
        services.addAll(FileDescriptor.buildFrom(file, new FileDescriptor[0]).getServices());
      }
      return List.copyOf(services);
    } catch (IOException | DescriptorValidationException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<ServiceDescriptor> services() {
    return SERVICES;
  }

  static Stream<Descriptors.MethodDescriptor> rpcs() {
    return SERVICES.stream().flatMap(service -> service.getMethods().stream());
  }

  /// No two services have an RPC of the same name.
  static Optional<Descriptors.MethodDescriptor> find(String operation) {
    return rpcs().filter(rpc -> rpc.getName().equals(operation)).findFirst();
  }

  /// An RPC, as gRPC carries it.
  static MethodDescriptor<DynamicMessage, DynamicMessage> wire(Descriptors.MethodDescriptor rpc) {
    return MethodDescriptor.newBuilder(
            ProtoUtils.marshaller(DynamicMessage.getDefaultInstance(rpc.getInputType())),
            ProtoUtils.marshaller(DynamicMessage.getDefaultInstance(rpc.getOutputType())))
        .setType(MethodDescriptor.MethodType.UNARY)
        .setFullMethodName(
            MethodDescriptor.generateFullMethodName(rpc.getService().getFullName(), rpc.getName()))
        .build();
  }
}
