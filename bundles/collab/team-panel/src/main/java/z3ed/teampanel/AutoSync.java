package z3ed.teampanel;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.SyncRound;
import z3ed.session.api.SyncState;
import z3ed.session.api.Team;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Parts;

/// Decides when the ROM's file needs a round of sync. One runs at a time, apart from the edits and
/// the chat. The workbench then takes in the file as it does after any other program's write.
final class AutoSync {
  private static final Duration RETRY = Duration.ofSeconds(5);

  /// How the ROM stands, as far as that is known.
  record Result(@Nullable SyncState state, @Nullable String failure) {}

  /// All that a round depends on. While it stays the same, another would end as the last did.
  private record Given(RomBytes rom, List<Event.Synced> chain, List<Ledger.Motion> proposals) {}

  private final AtomicReference<Team.@Nullable Leave> requested = new AtomicReference<>();
  private volatile boolean running;
  private volatile @Nullable Line current;
  private volatile Result result = new Result(null, null);
  private volatile List<Event.Synced> vetted = List.of();
  private @Nullable Given settled;
  private Instant nextTry = Instant.MIN;

  void request(Team.Leave leave) {
    requested.set(leave);
  }

  Result resultOn(Line line) {
    return line.equals(current) ? result : new Result(null, null);
  }

  /// The chain as the last round left it, [vetted][Team#vetted].
  List<Event.Synced> chainOn(Line line) {
    return line.equals(current) ? vetted : List.of();
  }

  boolean isRunning() {
    return running;
  }

  /// Starts a round if one is due, and does not wait for it.
  void consider(View view, Invocation caller, Line line, Ledger ledger) {
    if (running) {
      return;
    } else if (!line.equals(current)) {
      result = new Result(null, null);
      vetted = List.of();
      settled = null;
      nextTry = Instant.MIN;
      // What was allowed for one ROM does not hold for the next.
      requested.set(null);
      current = line;
    }
    Team.Leave leave = requested.getAndSet(null);
    if (leave == null && Instant.now().isBefore(nextTry)) {
      return;
    }
    Path rom = caller.requireRom();
    Given given;
    try {
      given = new Given(caller.romFile().bytes(), ledger.chain(), ledger.proposals());
    } catch (UserError e) {
      failed(e);
      return;
    }
    if (leave == null && given.equals(settled)) {
      return;
    }
    running = true;
    // A task's callbacks must be added on the event thread.
    SwingUtilities.invokeLater(() ->
        view.spawn(job ->
                run(view, job.caller().withRom(rom), line, leave == null ? Team.Leave.NONE : leave))
            .then(state -> {
              result = new Result(state, null);
              settled = given;
            })
            .failed(this::failed)
            .always(() -> running = false));
  }

  private void failed(UserError error) {
    result = new Result(null, Parts.explain(Wording.inPanel(error)));
    settled = null;
    nextTry = Instant.now().plus(RETRY);
  }

  private SyncState run(View view, Invocation plain, Line line, Team.Leave leave) {
    Invocation caller =
        plain.withWarnings(text -> {
          if (!Wording.isForShell(text)) {
            plain.warn(text);
          }
        });
    Team team = caller.service(Team.class);
    SyncState state = team.state(caller, line.ledger());
    if (!state.inStep()) {
      Result last = result;
      if (last.state() == null || last.state().pause() == null) {
        result = new Result(state, last.failure());
      }
      SyncRound round = team.sync(caller, line, leave);
      tell(view, plain, round);
      state = round.state();
    }
    vetted = team.vetted(caller, line.ledger()).chain();
    return state;
  }

  private static void tell(View view, Invocation caller, SyncRound round) {
    var parts = new ArrayList<String>();
    if (!round.sent().isEmpty()) {
      parts.add("sent " + Numbers.count(round.sent().size(), "change"));
    }
    if (!round.received().isEmpty()) {
      parts.add("received " + Numbers.count(round.received().size(), "change"));
    }
    if (!parts.isEmpty()) {
      view.tell("Team: " + String.join(", ", parts));
    }
    round.notes().forEach(caller::warn);
    if (!round.proposals().isEmpty()) {
      view.fail(
          new UserError("an edit of yours clashed with one that the team already had")
              .hint(
                  "Yours waits in Agent Proposals as " + String.join(" and ", round.proposals())));
    }
  }
}
