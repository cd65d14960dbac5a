package z3ed.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.session.Membership.Taken;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.SyncRound;
import z3ed.session.api.SyncState;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.SyncState.Pause;
import z3ed.session.api.Team;
import z3ed.session.api.Team.Pair;

/// One round of sync, in the seat's turn. It first takes the chain into the file, with the member's
/// edits merged on top, and then sends the file's difference from the head. So nothing is sent that
/// the file does not hold, and an edit that lands meanwhile is simply the next difference.
///
/// The seat notes each write and each link beforehand, and [#recover] finds out what came of them.
final class Round {
  private static final int MOST_TRIES = 200;

  /// How long a line may take to hear what another line of the same seat has heard.
  private static final Duration LAG = Duration.ofSeconds(5);

  private final Invocation caller;
  private final Workspace workspace;
  private final SeatStore store;
  private final Membership member;
  private final List<Change> sent = new ArrayList<>();
  private final List<Change> received = new ArrayList<>();
  private final List<String> proposals = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /// The accepted proposals that this round leaves to other members.
  private final Set<String> passed = new HashSet<>();

  private Round(Invocation caller, SeatStore store) {
    this.caller = caller;
    this.store = store;
    workspace = caller.service(Workspace.class);
    member = store.get();
  }

  static <T> T inTurn(Invocation caller, Function<Round, T> work) {
    SeatStore store = SeatStore.of(caller);
    try {
      return store.exclusively(() -> work.apply(new Round(caller, store)));
    } catch (Paused e) {
      throw new UserError(UserError.Kind.FAILED, e.pause.message(), e);
    }
  }

  /// Settles, in memory, what an earlier round left open.
  Chain recover(Ledger ledger) {
    Membership.Writing writing = member.writing;
    if (writing != null
        && workspace.history(caller).steps().stream()
            .skip(writing.steps())
            .anyMatch(step -> step.startsWith(stepName()))) {
      member.trail = writing.trail();
      member.sending = null;
    }
    member.writing = null;
    var chain = new Chain(store, member, ledger);
    Taken sending = member.sending;
    if (sending != null
        && !chain.hasDropped()
        && !chain.ahead().isEmpty()
        && Chain.isTakenAs(chain.ahead().getFirst(), sending)) {
      member.take(sending);
      return new Chain(store, member, ledger);
    }
    return chain;
  }

  private String stepName() {
    return Intake.stepName(member.seat);
  }

  Motions motions(Ledger ledger) {
    return new Motions(caller, member, ledger, recover(ledger));
  }

  Ledger vetted(Ledger ledger) {
    return new Claims(store, motions(ledger)).vetted();
  }

  /// As it is now, where [Invocation#romFile] is as it first was.
  private RomFile file() {
    return workspace.read(store.rom(), caller);
  }

  SyncState state(Ledger ledger) {
    Motions motions = motions(ledger);
    Chain chain = motions.chain();
    RomBytes file = file().bytes();
    boolean unsent = !file.sha256().equals(member.anchor());
    Pause pause = null;
    int due = 0;
    try {
      due = motions.due(new Claims(store, motions)).size();
      if (unsent || !chain.ahead().isEmpty()) {
        unsent = !chain.unsent(file).isEmpty();
      }
      requireFresh(chain, file);
      if (member.refusal.isEmpty() || chain.ahead().isEmpty()) {
        Consent.require(chain, caller, "");
      } else {
        pause = new Pause(Cause.POLICY, member.refusal);
      }
    } catch (Paused paused) {
      pause = paused.pause;
    }
    return new SyncState(file.sha256(), ledger.head(), chain.ahead().size(), unsent, due, pause);
  }

  private void requireFresh(Chain chain, RomBytes file) {
    if (!file.sha256().equals(member.anchor())) {
      StaleSaves.requireNone(caller, stepName(), member.meant, new Pair(chain.anchor(), file));
    }
  }

  SyncRound run(Line line, Team.Leave leave) {
    if (leave.takeBack()) {
      // It stands for the saves up to now, which this first makes steps of.
      workspace.history(caller).catchUp();
      member.meant = workspace.history(caller).steps().size() - 1;
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      caller.checkCancelled();
      Ledger ledger = line.ledger();
      try {
        if (!advance(line, ledger, leave)) {
          return result(state(ledger));
        }
      } catch (Paused paused) {
        String refusal = paused.pause.cause() == Cause.POLICY ? paused.pause.message() : "";
        member.refusal = refusal;
        SyncState state = state(ledger);
        store.save(member);
        return result(
            new SyncState(
                state.romHash(),
                state.head(),
                state.behind(),
                state.unsent(),
                state.due(),
                paused.pause));
      }
    }
    throw new UserError(
            "the session moved on each of the %d times that this ROM caught up"
                .formatted(MOST_TRIES))
        .hint("your edits are in the file; sync again");
  }

  private SyncRound result(SyncState state) {
    return new SyncRound(sent, received, proposals, notes, state);
  }

  /// Does the next thing that there is to do. False if there is none.
  private boolean advance(Line line, Ledger ledger, Team.Leave leave) {
    Motions motions = motions(ledger);
    Chain chain = motions.chain();
    // A link drops out only for another, so a chain that is merely shorter is out of date.
    if (chain.hasDropped() && chain.ahead().isEmpty()) {
      if (line.await(ledger, LAG).equals(ledger)) {
        throw new UserError(
                "the session has %s, though this ROM has taken %d"
                    .formatted(Numbers.count(chain.fork, "link"), member.trail.size()))
            .hint("nothing was written; if they do not come back, host a new session");
      }
      return true;
    }
    var claims = new Claims(store, motions);
    if (chain.endsBroken()) {
      mend(line, ledger, chain.head());
      return true;
    }
    List<Ledger.Motion> due =
        motions.due(claims).stream()
            .filter(motion -> !passed.contains(motion.shared().id()))
            .toList();
    RomFile file = file();
    requireFresh(chain, file.bytes());
    if (!due.isEmpty()) {
      String id = due.getFirst().shared().id();
      motions
          .enact(due.getFirst(), line)
          .ifPresent(why -> {
            passed.add(id);
            notes.add(
                "Proposal %s cannot be applied here, and is left to the others: %s"
                    .formatted(id, why));
          });
    } else if (!chain.ahead().isEmpty()) {
      new Intake(store, motions, claims, file, leave)
          .run()
          .ifPresent(took -> {
            received.addAll(took.changes());
            proposals.addAll(took.proposals());
            notes.addAll(took.notes());
          });
    } else if (!file.bytes().sha256().equals(member.anchor())) {
      send(line, chain.unsent(file.bytes()).getFirst());
    } else {
      return false;
    }
    return true;
  }

  /// Adds a link that changes nothing and names the true head, for the next one to start from.
  private static void mend(Line line, Ledger ledger, RomBytes head) {
    var _ =
        line.extend(
            ledger.head(),
            head.sha256(),
            Patches.between(head, head),
            "passed over a broken link",
            "");
  }

  private void send(Line line, Pair edit) {
    Bytes patch = Patches.between(edit.before(), edit.after());
    List<Change> changes = workspace.diff(edit.before(), edit.after(), caller);
    String description =
        Patches.headline(changes.stream().map(Change::summary).toList(), "no change in meaning");
    var link = new Taken(store.keep(edit.after()), store.keep(patch), true, "");
    member.sending = link;
    store.save(member);
    if (line.extend(edit.before().sha256(), link.romHash(), patch, description, "")) {
      member.take(link);
      store.save(member);
      sent.addAll(changes);
    }
  }
}
