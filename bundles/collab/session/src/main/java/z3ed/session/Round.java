package z3ed.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.session.Membership.Taken;
import z3ed.session.api.Event;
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

  Round(Invocation caller, SeatStore store) {
    this.caller = caller;
    this.store = store;
    workspace = caller.service(Workspace.class);
    member = store.get();
  }

  /// Settles, in memory, what an earlier round left open.
  Chain recover(Ledger ledger) {
    Membership.Writing writing = member.writing;
    if (writing != null
        && workspace.steps(caller).stream()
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
        && chain.ahead().getFirst().romHash().equals(sending.romHash())) {
      member.take(sending);
      return new Chain(store, member, ledger);
    }
    return chain;
  }

  private String stepName() {
    return "sync " + member.seat.code();
  }

  Motions motions(Ledger ledger) {
    return new Motions(caller, member, ledger, recover(ledger));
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
    try {
      if (unsent || !chain.ahead().isEmpty()) {
        unsent = !chain.unsent(file).isEmpty();
      }
      requireFresh(chain, file);
      if (member.refusal.isEmpty() || chain.ahead().isEmpty()) {
        chain.requireConsent(caller, "");
      } else {
        pause = new Pause(Cause.POLICY, member.refusal, List.of(), "");
      }
    } catch (Paused paused) {
      pause = paused.pause;
    }
    return new SyncState(
        file.sha256(), ledger.head(), chain.ahead().size(), unsent, motions.due().size(), pause);
  }

  private void requireFresh(Chain chain, RomBytes file) {
    if (!file.sha256().equals(member.anchor())) {
      StaleSaves.requireNone(caller, stepName(), member.meant, new Pair(chain.anchor(), file));
    }
  }

  SyncRound run(Line line, Team.Leave leave) {
    if (leave.takeBack()) {
      // It stands for the saves up to now, which this first makes steps of.
      var _ = workspace.takenBack(caller, 0, _ -> false);
      member.meant = workspace.steps(caller).size() - 1;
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
    List<Ledger.Motion> due =
        motions.due().stream().filter(motion -> !passed.contains(motion.shared().id())).toList();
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
      take(motions, file, leave);
    } else if (!file.bytes().sha256().equals(member.anchor())) {
      send(line, chain.unsent(file.bytes()).getFirst());
    } else {
      return false;
    }
    return true;
  }

  private void send(Line line, Pair edit) {
    Bytes patch = Patches.between(edit.before(), edit.after());
    List<Change> changes = workspace.diff(edit.before(), edit.after(), caller);
    String description =
        Patches.headline(changes.stream().map(Change::summary).toList(), "no change in meaning");
    var link = new Taken(store.keep(edit.after()), store.keep(patch), true);
    member.sending = link;
    store.save(member);
    if (line.extend(edit.before().sha256(), link.romHash(), patch, description, "")) {
      member.take(link);
      store.save(member);
      sent.addAll(changes);
    }
  }

  /// Makes the file the head, with the member's edits on top.
  private void take(Motions motions, RomFile file, Team.Leave leave) {
    Chain chain = motions.chain();
    List<Pair> edits = chain.unsent(file.bytes());
    chain.requireConsent(caller, leave.code());
    var options = new EditOptions();
    options.yes = leave.yes();
    options.override = leave.overrideReason() != null;
    options.reason = leave.overrideReason();
    var clashes = new Clashes(caller, member.seat, file);
    var faithful = new HashSet<Event.Synced>();
    try {
      List<String> remarks = admitProposals(motions, options, faithful);
      RomBytes result = chain.head();
      for (Pair edit : edits) {
        try {
          result = Patches.merge(caller, result, edit, null);
        } catch (UserError e) {
          clashes.keep(edit, Patches.clash(e));
        }
      }
      write(chain, file, result, options);
      notes.addAll(remarks);
    } catch (UserError e) {
      if (e.kind() != UserError.Kind.POLICY && e.kind() != UserError.Kind.CONFLICT) {
        throw e;
      }
      // The file still has those edits.
      clashes.withdraw();
      if (e.kind() == UserError.Kind.POLICY) {
        throw new Paused(Cause.POLICY, e.getMessage());
      }
      return;
    }
    proposals.addAll(clashes.ids());
    notes.addAll(clashes.notes());
    chain.ahead().forEach(link -> closeProposal(motions, link, faithful.contains(link)));
  }

  /// The write is judged as a direct edit, so each proposal within it is first judged as one.
  ///
  /// @param faithful gets the links that hold the proposal which they name
  private List<String> admitProposals(
      Motions motions, EditOptions options, Set<Event.Synced> faithful) {
    var remarks = new ArrayList<String>();
    if (motions.chain().ahead().stream().anyMatch(link -> !link.proposalId().isEmpty())) {
      motions
          .chain()
          .walk((link, step) -> {
            if (!link.proposalId().isEmpty() && !step.before().equals(step.after())) {
              boolean holds = motions.holds(step, link.proposalId());
              if (holds) {
                faithful.add(link);
              }
              var candidate =
                  new PolicyEvaluator.Candidate(
                      step.before(),
                      step.after(),
                      workspace.diff(step.before(), step.after(), caller),
                      motions.facts(link.proposalId(), holds));
              try {
                remarks.addAll(workspace.admit(caller, options, candidate));
              } catch (UserError e) {
                throw e.in(holds ? "proposal " + link.proposalId() : unfaithful(link));
              }
            }
          });
    }
    return remarks;
  }

  private static String unfaithful(Event.Synced link) {
    return "%s's link could not be matched with what was shared as proposal %s"
        .formatted(link.by(), link.proposalId());
  }

  private void write(Chain chain, RomFile file, RomBytes result, EditOptions options) {
    var trail = new ArrayList<>(member.trail.subList(0, chain.fork));
    chain
        .ahead()
        .forEach(link -> trail.add(new Taken(link.romHash(), store.keep(link.patch()), false)));
    var _ = store.keep(chain.head());
    if (!result.equals(file.bytes())) {
      member.writing = new Membership.Writing(trail, workspace.steps(caller).size());
      store.save(member);
      String description =
          "%s to link %d, from %s".formatted(stepName(), trail.size(), chain.authors());
      Outcome outcome =
          workspace.replace(
              caller,
              options,
              new Workspace.Intent(description, null),
              now -> {
                if (!now.bytes().equals(file.bytes())) {
                  throw new UserError(UserError.Kind.CONFLICT, "the ROM was edited meanwhile");
                }
                return now.with(result);
              });
      received.addAll(outcome.changes());
      notes.addAll(outcome.notes());
    }
    member.trail = trail;
    member.writing = null;
    member.sending = null;
    member.refusal = "";
    store.save(member);
  }

  /// The author's own copy of a shared proposal goes once the ROM has it.
  private void closeProposal(Motions motions, Event.Synced link, boolean faithful) {
    if (link.proposalId().isEmpty()) {
      return;
    }
    Optional<String> local = motions.local(link.proposalId());
    String kept = local.map(id -> " You still have it as " + id + ".").orElse("");
    if (link.baseHash().equals(link.romHash())) {
      notes.add(
          "Proposal %s was accepted but changed nothing: %s.%s"
              .formatted(link.proposalId(), link.description(), kept));
    } else if (!faithful) {
      notes.add(unfaithful(link) + "." + kept);
    } else {
      local.ifPresent(id -> caller.service(Proposals.class).withdraw(caller, id));
    }
  }
}
