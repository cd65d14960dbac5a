package z3ed.server.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;

/// What a client is told in place of what it asked for. The texts are part of the protocol.
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient ObjectNode payload = Json.object();

  /// `code` is for programs, such as `not_found`.
  public Refusal(String code, String text) {
    super(text, null, false, false);
    payload.put("error", text).put("code", code);
  }

  public static Refusal invalid(String text) {
    return new Refusal("invalid", text);
  }

  public static Refusal malformed() {
    return invalid("Invalid message format");
  }

  /// What a future really failed with.
  public static Throwable unwrap(Throwable failure) {
    return failure instanceof CompletionException && failure.getCause() != null
        ? failure.getCause()
        : failure;
  }

  /// Names a bug for the log, without its message, which might quote a client.
  public static String describe(Throwable bug) {
    return "internal error: "
        + bug.getClass().getName()
        + " at "
        + Stream.of(bug.getStackTrace()).limit(3).toList();
  }

  public String code() {
    return payload.path("code").asText();
  }

  public Refusal with(String key, long value) {
    payload.put(key, value);
    return this;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  /// The error as both dialects read it: rooms look at `message`, and sessions at the payload.
  public ObjectNode frame(@Nullable String clientId) {
    ObjectNode copy = payload.deepCopy();
    if (clientId != null) {
      copy.put("client_id", clientId);
    }
    return Frames.of("error", copy).put("message", getMessage());
  }
}
