package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import z3ed.api.store.Json;

/// A plain WebSocket client. JSON is given to it in single quotes.
final class Ws implements AutoCloseable, WebSocket.Listener {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private static final int PATIENCE_SECONDS = 60;

  final WebSocket socket;
  private final BlockingQueue<JsonNode> frames = new LinkedBlockingQueue<>();
  private final StringBuilder arriving = new StringBuilder();
  private final CompletableFuture<Integer> closed = new CompletableFuture<>();
  private volatile boolean reading = true;

  /// `headers` are names and values in turn.
  Ws(String url, String... headers) {
    this(HTTP, url, headers);
  }

  Ws(HttpClient http, String url, String... headers) {
    WebSocket.Builder builder = http.newWebSocketBuilder();
    for (int i = 0; i < headers.length; i += 2) {
      builder.header(headers[i], headers[i + 1]);
    }
    socket = builder.buildAsync(URI.create(url), this).join();
  }

  /// Sends `text` as it is.
  Ws raw(String text) {
    socket.sendText(text, true).orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    return this;
  }

  /// Sends a frame of the session dialect.
  Ws send(String type, String payload) {
    return raw(("{'type':'" + type + "','payload':" + payload + "}").replace('\'', '"'));
  }

  /// The next frame, whole.
  JsonNode next() {
    try {
      JsonNode frame = frames.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(frame).as("a frame").isNotNull();
      return frame;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /// The payload of the next frame, which must be of `type`.
  JsonNode next(String type) {
    JsonNode frame = next();
    assertThat(frame.path("type").asText()).as(() -> "%.500s".formatted(frame)).isEqualTo(type);
    return frame.path("payload");
  }

  /// The payload of the next frame of `type`. Others before it are skipped, except for an error.
  JsonNode until(String type) {
    while (true) {
      JsonNode frame = next();
      if (frame.path("type").asText().equals(type)) {
        return frame.path("payload");
      }
      assertThat(frame.path("type").asText())
          .as(() -> "%.500s".formatted(frame))
          .isNotEqualTo("error");
    }
  }

  /// The text of the next frame, which must be an error.
  String error() {
    return next("error").path("error").asText();
  }

  /// Checks that nothing more has been sent to it: a pong comes after all that happened before.
  void expectNothing() {
    raw("{\"type\":\"ping\"}").next("pong");
  }

  /// Waits for the close, and returns its status, which is 1006 if the socket just ended.
  int closed() {
    return closed.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  /// Reads nothing after the next frame.
  void stall() {
    reading = false;
  }

  void resume() {
    reading = true;
    socket.request(1);
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    arriving.append(part);
    if (last) {
      frames.add(Json.parse(arriving.toString(), "a frame"));
      arriving.setLength(0);
    }
    if (reading) {
      from.request(1);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    closed.complete(status);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    closed.complete(1006);
  }

  @Override
  public void close() {
    socket.abort();
  }
}
