package z3ed.http;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/// Where the servers of one provider differ from others.
public interface Vendor {
  /// The provider's name.
  String name();

  /// The headers of every request. `key` is empty if there is none.
  default Map<String, String> headers(String key) {
    return key.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + key);
  }

  /// Whether the same request may succeed in a moment.
  boolean isPassing(Refusal refusal);

  /// How long the server wants to be left alone.
  default Optional<Duration> delay(Refusal refusal) {
    return refusal.retryAfter();
  }

  /// What to do about it, if there is more to say than its status tells.
  Optional<String> advice(Refusal refusal);

  /// What to do if the server cannot be reached.
  String whenDown();
}
