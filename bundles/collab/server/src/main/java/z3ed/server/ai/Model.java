package z3ed.server.ai;

/// Whatever answers a query.
sealed interface Model permits Endpoint, Provider {
  /// As `/health` gives it.
  String name();

  /// Blocks until interrupted. A [z3ed.api.UserError] is for the operator, and holds no key.
  String answer(String sessionCode, String username, String query);
}
