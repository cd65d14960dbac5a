package z3ed.server.net;

import io.netty.channel.Channel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// Counts the open sockets of each kind.
final class Census {
  private final Map<String, Integer> open = new ConcurrentHashMap<>();

  /// Counts `channel` until it closes. False if it is one too many.
  boolean admits(Channel channel, String kind, int most) {
    int count = open.merge(kind, 1, Integer::sum);
    var _ =
        channel
            .closeFuture()
            .addListener(_ -> open.computeIfPresent(kind, (_, was) -> was == 1 ? null : was - 1));
    return count <= most;
  }
}
