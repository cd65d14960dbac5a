package z3ed.server.core;

import java.util.concurrent.CompletableFuture;

/// Answers a session's AI queries.
public interface Assistant {
  /// Must not block. Throws a [Refusal] if there is no model or the quota is spent. A call that
  /// fails is an answer too, which says so.
  CompletableFuture<String> ask(String sessionCode, String username, String address, String query);
}
