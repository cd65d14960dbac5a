package z3ed.server.hub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import z3ed.api.Bytes;
import z3ed.api.store.Json;
import z3ed.server.store.Store;

/// A field too large for the log, such as a picture. Its JSON is kept beside the log in pieces, and
/// goes from there to each client piece by piece, so that no client holds it in memory.
record Bulk(String field, String name, int size) {
  /// A value up to this long may stay in its event.
  static final int INLINE = 16 << 10;

  private static final int PIECE = 128 << 10;
  private static final byte[] END = {'}', '}'};

  static Optional<Bulk> of(JsonNode note) {
    return note.has("field")
        ? Optional.of(
            new Bulk(
                note.path("field").asText(), note.path("name").asText(), note.path("size").asInt()))
        : Optional.empty();
  }

  ObjectNode note() {
    return Json.object().put("field", field).put("name", name).put("size", size);
  }

  /// Blocks. Others' events are committed between the pieces.
  void keep(Store store, long log, byte[] json) {
    for (int at = 0; at < size; at += PIECE) {
      store
          .keep(
              log,
              name + "/" + at,
              Bytes.copyOf(Arrays.copyOfRange(json, at, Math.min(size, at + PIECE))))
          .join();
    }
  }

  /// Blocks.
  void discard(Store store, long log) {
    for (int at = 0; at < size; at += PIECE) {
      store.discard(log, name + "/" + at).join();
    }
  }

  /// `frame`, which ends with a payload that is not empty, with the field added to that.
  Iterator<CompletableFuture<byte[]>> within(
      byte[] frame, Function<String, CompletableFuture<Bytes>> blobs) {
    byte[] head =
        (new String(frame, 0, frame.length - END.length, UTF_8) + ",\"" + field + "\":")
            .getBytes(UTF_8);
    // Not a stream's iterator, whose hasNext would fetch ahead.
    return new Iterator<>() {
      private int next = -1;

      @Override
      public boolean hasNext() {
        return next <= Math.ceilDiv(size, PIECE);
      }

      @Override
      public CompletableFuture<byte[]> next() {
        int at = next++ * PIECE;
        return at < 0 || at >= size
            ? CompletableFuture.completedFuture(at < 0 ? head : END)
            : blobs.apply(name + "/" + at).thenApply(Bytes::toArray);
      }
    };
  }
}
