package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;

/// A member who talks as fast as the server answers, and keeps every event just as it came. Unlike
/// the real client it mends nothing, so a gap or a repeat shows.
final class Chatter implements WebSocket.Listener {
  private static final int WINDOW = 8;

  private final HttpClient http;
  private final String name;
  private final List<JsonNode> events = new ArrayList<>();
  private final List<String> said = new ArrayList<>();
  private final List<JsonNode> errors = new ArrayList<>();
  private final Map<String, String> unanswered = new LinkedHashMap<>();
  private final StringBuilder frame = new StringBuilder();
  private CompletableFuture<WebSocket> line = new CompletableFuture<>();
  private String code = "";
  private String token = "";
  private boolean connected;
  private boolean talking;

  Chatter(HttpClient http, String name) {
    this.http = http;
    this.name = name;
  }

  synchronized String host(URI server) {
    enter(server, "host_session", "\"session_name\": \"Load\"");
    return code;
  }

  synchronized void join(URI server, String session) {
    enter(server, "join_session", "\"session_code\": \"%s\"".formatted(session));
  }

  /// Waits for the line to drop, and goes on from the last event heard.
  synchronized void resume(URI server) {
    await(() -> !connected, "the line to drop");
    String seat =
        "\"session_code\": \"%s\", \"resume_token\": \"%s\", \"since\": %d"
            .formatted(code, token, events.size());
    enter(server, "join_session", seat);
    unanswered.forEach(this::say);
  }

  private void enter(URI server, String type, String fields) {
    frame.setLength(0);
    line = http.newWebSocketBuilder().buildAsync(server, this);
    send(type, "\"z3ed\": 1, \"username\": \"%s\", %s".formatted(name, fields));
    await(() -> connected, "the session");
  }

  /// Returns once `count` more of its messages are acknowledged, and talks on.
  synchronized void talk(int count) {
    talking = true;
    topUp();
    int enough = said.size() + count;
    await(() -> said.size() >= enough, "acknowledgements");
  }

  /// Returns all that it said.
  synchronized List<String> hush() {
    talking = false;
    await(unanswered::isEmpty, "the last acknowledgements");
    return List.copyOf(said);
  }

  /// Its events, once it has at least `count`.
  synchronized List<JsonNode> events(int count) {
    await(() -> events.size() >= count, "event " + count);
    return List.copyOf(events);
  }

  synchronized void awaitEvent(String type) {
    await(() -> events.stream().anyMatch(e -> e.path("type").asText().equals(type)), type);
  }

  private void topUp() {
    while (talking && unanswered.size() < WINDOW) {
      String id = UUID.randomUUID().toString();
      said.add(name + " " + said.size());
      unanswered.put(id, said.getLast());
      say(id, said.getLast());
    }
  }

  private void say(String id, String text) {
    send("chat_message", "\"client_id\": \"%s\", \"message\": \"%s\"".formatted(id, text));
  }

  private void send(String type, String fields) {
    String text = "{\"type\": \"%s\", \"payload\": {%s}}".formatted(type, fields);
    line = line.thenCompose(socket -> socket.sendText(text, true));
  }

  private void await(BooleanSupplier done, String what) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
    while (!done.getAsBoolean()) {
      assertThat(errors).as("%s's errors", name).isEmpty();
      assertThat(deadline - System.nanoTime()).as("%s waits for %s", name, what).isPositive();
      try {
        wait(50);
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }

  @Override
  public synchronized @Nullable CompletionStage<?> onText(
      WebSocket socket, CharSequence text, boolean last) {
    frame.append(text);
    if (last) {
      JsonNode message = Json.parse(frame.toString(), "a frame");
      JsonNode payload = message.path("payload");
      frame.setLength(0);
      switch (message.path("type").asText()) {
        case "session_hosted", "session_joined" -> {
          code = payload.path("session_code").asText();
          token = payload.path("resume_token").asText();
        }
        case "caught_up" -> connected = true;
        case "ack" -> {
          unanswered.remove(payload.path("client_id").asText());
          topUp();
        }
        case "error" -> errors.add(payload);
        default -> events.add(message);
      }
    }
    socket.request(1);
    return null;
  }

  @Override
  public synchronized @Nullable CompletionStage<?> onClose(
      WebSocket socket, int status, String why) {
    connected = false;
    return null;
  }

  @Override
  public synchronized void onError(WebSocket socket, Throwable error) {
    connected = false;
  }
}
