package z3ed.server.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;

/// Answers that no browser takes for a page, and no proxy keeps.
final class Responses {
  private Responses() {}

  static FullHttpResponse json(HttpResponseStatus status, JsonNode body) {
    return of(status, "application/json", Frames.encode(body));
  }

  static FullHttpResponse error(HttpResponseStatus status, String text) {
    return json(status, Json.object().put("error", text));
  }

  static FullHttpResponse of(HttpResponseStatus status, String type, byte[] body) {
    var response =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, type + "; charset=utf-8")
        .set(HttpHeaderNames.CACHE_CONTROL, "no-store")
        .set("x-content-type-options", "nosniff");
    return response;
  }
}
