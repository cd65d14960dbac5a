package z3ed.server.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.CompletableFuture;

/// A family of frames. Its methods run on the connection's event loop, so they must not block.
public interface Dialect {
  /// For a frame that is dealt with by the time that [#receive] returns.
  CompletableFuture<?> DONE = CompletableFuture.completedFuture(true);

  boolean speaks(String type);

  /// False for a type that has a budget of its own, and so is outside the limit on frames.
  default boolean counts(String type) {
    return true;
  }

  /// Whether `frame` is from one who keeps a seat, and so is under [Limits#framesOfMembers].
  default boolean isFromMember(Connection from, String type, ObjectNode frame) {
    return false;
  }

  /// Whether the connection's next frame may be handed over before this one is done. Only for a
  /// dialect that then keeps them in order itself.
  default boolean overlaps(String type) {
    return false;
  }

  /// The connection's next frame waits for the result. A [Refusal], thrown or in the result, is
  /// sent to the client.
  CompletableFuture<?> receive(Connection from, String type, ObjectNode frame);

  /// Called once for every connection, when its last frame is done.
  void closed(Connection connection);
}
