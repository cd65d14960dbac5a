package z3ed.network;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// Something asked of the server. It keeps its `client_id` however often it is sent, so the server
/// does it once.
final class Request {
  /// The server's limits, on base64 as it is sent.
  static final int LARGEST_PICTURE = 10 * RomBytes.MIB;

  static final int LARGEST_PATCH = 5 * RomBytes.MIB;

  private static final int LARGEST = LARGEST_PICTURE + 4096;
  private static final int SLOWEST_BYTES_A_SECOND = 32 * 1024;

  private final String id = UUID.randomUUID().toString();
  private final String text;
  private final String wantedPicture;

  /// [Follower]'s monitor guards it.
  @Nullable Frame answer;

  Request(String type, ObjectNode payload) {
    text = Frame.request(type, payload.put("client_id", id));
    wantedPicture = payload.path("snapshot_id").asText();
    if (Bytes.utf8(text).size() > LARGEST) {
      throw new UserError(
          "that is more than the %s that a server takes".formatted(Numbers.size(LARGEST_PICTURE)));
    }
  }

  String text() {
    return text;
  }

  /// How much longer than usual its answer may take on a slow connection.
  Duration travel() {
    return Duration.ofSeconds(
        (wantedPicture.isEmpty() ? text.length() : LARGEST_PICTURE) / SLOWEST_BYTES_A_SECOND);
  }

  boolean isAnsweredBy(Frame frame) {
    return switch (frame.type()) {
      case "snapshot_data" ->
          !wantedPicture.isEmpty() && frame.text("snapshot_id").equals(wantedPicture);
      case "ack" -> wantedPicture.isEmpty() && frame.text("client_id").equals(id);
      // A server may turn a frame away before it has read its id.
      default ->
          frame.text("client_id").equals(id)
              || (frame.text("client_id").isEmpty() && !Setback.isDismissal(frame));
    };
  }
}
