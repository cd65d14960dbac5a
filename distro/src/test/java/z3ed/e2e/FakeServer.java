package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import z3ed.api.store.Json;

/// A model's server on a free loopback port, which answers as it was told to.
abstract class FakeServer implements AutoCloseable {
  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  record Request(URI uri, Headers headers, JsonNode body) {}

  /// How a body ends: as it should, with the connection broken, or not until the server closes.
  enum End {
    WHOLE,
    BROKEN,
    NEVER
  }

  record Answer(int status, Map<String, String> headers, String body, End end) {
    static Answer json(int status, String body) {
      return new Answer(status, Map.of("Content-Type", "application/json"), body, End.WHOLE);
    }

    /// Server-sent events.
    static Answer events(List<?> events, End end) {
      return new Answer(
          200,
          Map.of("Content-Type", "text/event-stream"),
          events.stream().map(event -> "data: " + event + "\r\n\r\n").collect(joining()),
          end);
    }
  }

  /// The bodies of the requests for a reply, in order.
  final List<JsonNode> requests = new CopyOnWriteArrayList<>();

  /// Opens once a reply that never ends has begun.
  final CountDownLatch stalled = new CountDownLatch(1);

  private final Queue<Answer> script = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  FakeServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  abstract Answer answer(Request request);

  String root() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void queue(Answer answer) {
    script.add(answer);
  }

  /// Records a request for a reply, and takes the next answer of the script.
  Answer next(Request request) {
    requests.add(request.body());
    return requireNonNullElse(
        script.poll(), Answer.json(400, "{\"error\":{\"message\":\"the script has ended\"}}"));
  }

  static ObjectNode parse(String json) {
    return Json.parse(json, "the fake's JSON");
  }

  private void serve(HttpExchange exchange) throws IOException {
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    Answer answer =
        answer(
            new Request(
                exchange.getRequestURI(),
                exchange.getRequestHeaders(),
                parse(body.isEmpty() ? "{}" : body)));
    answer.headers().forEach(exchange.getResponseHeaders()::set);
    exchange.sendResponseHeaders(answer.status(), 0);
    exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
    exchange.getResponseBody().flush();
    switch (answer.end()) {
      case WHOLE -> exchange.close();
      case BROKEN -> throw new IOException("the script breaks the connection");
      case NEVER -> stalled.countDown();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
