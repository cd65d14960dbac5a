package z3ed.workspace.commands;

import java.util.function.Function;
import picocli.CommandLine.Mixin;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.workspace.Delivery;
import z3ed.workspace.Session;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Step;

/// What the commands that take the ROM to another state have in common.
abstract class HistoryEdit implements Action<Outcome> {
  @Mixin EditOptions options;

  abstract Outcome run(Session session, History history);

  /// The write that makes the changes of `replay`, described as `verb` of `step`.
  final Delivery delivery(
      Session session, Step.Kind kind, String verb, Step step, Step.Replay replay) {
    return new Delivery(
        session, options, session.history().replaying(kind, verb + " " + step.title(), replay));
  }

  @Override
  public final Outcome run(Invocation caller) {
    return needingHistory(caller, session -> run(session, session.history()));
  }

  static <T> T needingHistory(Invocation caller, Function<Session, T> work) {
    return Session.withHistory(caller, work)
        .orElseThrow(() ->
            new UserError("this ROM has no history yet").hint("it starts with the first edit"));
  }
}
