package z3ed.api.ai;

import java.util.List;

/// What a provider answers: a model's turn, after which it is asked again with the results, or a
/// whole plan.
public sealed interface Reply permits Message.Assistant, Reply.Plan {
  String text();

  /// Words for the user, and all the commands to run, each without the leading `z3ed`. If one
  /// fails, the request fails.
  record Plan(String text, List<List<String>> commands) implements Reply {}
}
