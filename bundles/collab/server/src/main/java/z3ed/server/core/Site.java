package z3ed.server.core;

import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;

/// Answers the HTTP requests that are not for a WebSocket.
public interface Site {
  /// Runs on a thread of its own, and may block. The origin is already checked, and the length and
  /// the CORS headers are added to the answer.
  FullHttpResponse answer(FullHttpRequest request, String address);
}
