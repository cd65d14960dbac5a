package z3ed.server.core;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;

/// A client's socket. Any thread may use it and none waits. Frames go out in the order of the
/// calls, and a client that falls too far behind is dropped.
public interface Connection {
  /// The client's, as far as the trusted proxies tell.
  String address();

  /// The array must not change afterwards. Many connections may share it.
  void send(byte[] frame);

  default void send(JsonNode frame) {
    send(Frames.encode(frame));
  }

  /// One frame too large to hold: each piece is fetched when the client has taken the one before.
  void stream(Iterator<CompletableFuture<byte[]>> pieces);

  /// False while much is waiting to go out. A sender that can wait should then wait for [#drained].
  boolean hasRoom();

  /// Completes when what was sent so far is on its way, or the socket has closed.
  CompletableFuture<?> drained();

  /// Closes after what was sent so far, with a WebSocket status such as 1000.
  void close(int status, String reason);

  boolean isOpen();

  /// When its last message came, in Unix milliseconds. WebSocket pings do not count.
  long lastFrame();
}
