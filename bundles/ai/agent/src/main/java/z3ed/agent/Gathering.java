package z3ed.agent;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.workspace.Proposals;

/// Edits that gather over many calls, and the one proposal that holds them. It is a value, so
/// failed work is simply not kept.
///
/// @param state null before any work
/// @param proposed the state that `proposal` holds
record Gathering(
    Sandbox.@Nullable State state,
    List<String> prompts,
    List<String> commands,
    List<String> log,
    Spending spent,
    Proposals.@Nullable Stored proposal,
    Sandbox.@Nullable State proposed) {
  static final Gathering NONE =
      new Gathering(null, List.of(), List.of(), List.of(), Spending.none(""), null, null);

  /// This, or nothing if it holds no edit or a person has dealt with its proposal.
  Gathering stillOpen(Invocation caller) {
    boolean open =
        state != null
            && !state.isUntouched()
            && (proposal == null
                || caller.service(Proposals.class).isPending(caller, proposal.id()));
    return open ? this : NONE;
  }

  /// What was asked and spent, for work that has made no edit yet and goes on from the ROM as it is
  /// then.
  Gathering onlyWords() {
    return new Gathering(null, prompts, commands, log, spent, null, null);
  }

  Sandbox sandbox(Invocation caller, boolean mayExpand) {
    Sandbox sandbox = caller.sandbox(mayExpand);
    if (state != null) {
      sandbox.restore(state);
    }
    return sandbox;
  }

  Gathering after(
      Sandbox.State now, String prompt, List<String> ran, List<String> told, Spending more) {
    return new Gathering(
        now,
        Stream.concat(prompts.stream(), Stream.of(prompt)).distinct().toList(),
        Stream.concat(commands.stream(), ran.stream()).toList(),
        Stream.concat(log.stream(), told.stream()).toList(),
        spent.plus(more),
        proposal,
        proposed);
  }

  /// With a proposal of all that it holds, in the place of the earlier one.
  ///
  /// @param doubts why the work may not be whole, for whoever reviews it
  Gathering propose(Invocation caller, List<String> doubts) {
    Sandbox.State now = requireNonNull(state);
    if (now.equals(proposed) || (proposal == null && now.isUntouched())) {
      return this;
    }
    Proposals proposals = caller.service(Proposals.class);
    Proposals.Stored stored =
        now.isUntouched()
            ? null
            : proposals.create(
                caller,
                new Proposals.Work(
                    String.join(" / ", prompts),
                    spent,
                    commands,
                    log,
                    Stream.concat(now.notes().stream(), doubts.stream()).toList(),
                    now.base(),
                    now.result(),
                    now.files()));
    if (proposal != null) {
      proposals.withdraw(caller, proposal.id());
    }
    return new Gathering(now, prompts, commands, log, spent, stored, now);
  }
}
