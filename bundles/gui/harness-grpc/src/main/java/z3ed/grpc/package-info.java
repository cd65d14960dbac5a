/// The harness's operations as gRPC services, and a client for them.
@NullMarked
package z3ed.grpc;

import org.jspecify.annotations.NullMarked;
