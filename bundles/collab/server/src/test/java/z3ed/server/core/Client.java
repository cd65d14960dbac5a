package z3ed.server.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import z3ed.api.store.Json;

/// A socket's stand-in, which speaks to one dialect. JSON is given to it in single quotes.
public final class Client implements Connection {
  private final Dialect dialect;
  private final BlockingQueue<JsonNode> frames = new LinkedBlockingQueue<>();
  private volatile boolean open = true;

  public Client(Dialect dialect) {
    this.dialect = dialect;
  }

  /// Returns once the frame is dealt with.
  public Client say(String json) {
    ObjectNode frame = Json.parse(json.replace('\'', '"'), "a frame");
    try {
      dialect.receive(this, frame.path("type").asText(), frame).join();
    } catch (Refusal | CompletionException e) {
      if (!(Refusal.unwrap(e) instanceof Refusal refusal)) {
        throw e;
      }
      send(refusal.frame(null));
    }
    return this;
  }

  public Client say(String type, String payload) {
    return say("{'type':'%s','payload':{%s}}".formatted(type, payload));
  }

  /// The next frame of `type`. Others before it are skipped, except for an error.
  public JsonNode until(String type) {
    while (true) {
      JsonNode frame = next();
      if (frame.path("type").asText().equals(type)) {
        return frame;
      }
      assertThat(frame.path("type").asText()).as("%s", frame).isNotEqualTo("error");
    }
  }

  public String error() {
    return until("error").path("message").asText();
  }

  private JsonNode next() {
    try {
      return frames.take();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /// The types of the frames that have come and are unread.
  public List<String> unread() {
    return frames.stream().map(frame -> frame.path("type").asText()).toList();
  }

  public void hangUp() {
    open = false;
    dialect.closed(this);
  }

  @Override
  public String address() {
    return "127.0.0.1";
  }

  @Override
  public void send(byte[] frame) {
    frames.add(Frames.decode(frame));
  }

  @Override
  public void stream(Iterator<CompletableFuture<byte[]>> pieces) {
    var whole = new ByteArrayOutputStream();
    pieces.forEachRemaining(piece -> whole.writeBytes(piece.join()));
    send(whole.toByteArray());
  }

  @Override
  public boolean hasRoom() {
    return true;
  }

  @Override
  public CompletableFuture<?> drained() {
    return Dialect.DONE;
  }

  @Override
  public void close(int status, String reason) {
    open = false;
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public long lastFrame() {
    return System.currentTimeMillis();
  }
}
