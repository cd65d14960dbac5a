package z3ed.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
import z3ed.session.api.Seat;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.Team;
import z3ed.session.api.Team.Pair;

/// Makes a member's file the head, with their own edits on top.
final class Intake {
  /// @param proposals the local ones that now hold what clashed
  record Took(List<Change> changes, Set<String> proposals, List<String> notes) {}

  private final SeatStore store;
  private final Motions motions;
  private final Claims claims;
  private final RomFile file;
  private final String consent;
  private final EditOptions options = new EditOptions();
  private final Invocation caller;
  private final Workspace workspace;
  private final Membership member;
  private final Chain chain;
  private final List<String> notes = new ArrayList<>();

  Intake(SeatStore store, Motions motions, Claims claims, RomFile file, Team.Leave leave) {
    this.store = store;
    this.motions = motions;
    this.claims = claims;
    this.file = file;
    consent = leave.code();
    options.yes = leave.yes();
    options.override = leave.overrideReason() != null;
    options.reason = leave.overrideReason();
    caller = motions.caller();
    workspace = caller.service(Workspace.class);
    member = motions.member();
    chain = motions.chain();
  }

  /// What the description of each step that it writes starts with.
  static String stepName(Seat seat) {
    return "sync " + seat.code();
  }

  /// Nothing if the file was edited meanwhile, and then nothing has changed.
  Optional<Took> run() {
    List<Pair> edits = chain.unsent(file.bytes());
    Consent.require(chain, caller, consent);
    var clashes = new Clashes(caller, member.seat, file);
    List<Change> changes;
    try {
      admitProposals();
      RomBytes result = chain.head();
      for (Pair edit : edits) {
        result = merge(result, edit, clashes);
      }
      changes = write(result);
    } catch (UserError e) {
      if (e.kind() != UserError.Kind.POLICY && e.kind() != UserError.Kind.CONFLICT) {
        throw e;
      }
      // The file still has those edits.
      clashes.withdraw();
      if (e.kind() == UserError.Kind.POLICY) {
        throw new Paused(Cause.POLICY, e.getMessage());
      }
      return Optional.empty();
    }
    notes.addAll(chain.faultsAhead());
    notes.addAll(clashes.notes());
    chain.ahead().forEach(this::closeProposal);
    return Optional.of(new Took(changes, clashes.ids(), notes));
  }

  /// `onto`, with as much of `edit` as does not clash. The rest goes to `clashes`.
  private RomBytes merge(RomBytes onto, Pair edit, Clashes clashes) {
    try {
      return Patches.merge(caller, onto, edit, null);
    } catch (UserError e) {
      String clash = Patches.clash(e);
      RomBytes saved =
          edit.after().equals(file.bytes())
              ? Salvage.of(caller, stepName(member.seat), file, onto, edit)
              : edit.before();
      clashes.keep(new Pair(saved, edit.after()), clash);
      return saved.equals(edit.before())
          ? onto
          : Patches.merge(caller, onto, new Pair(edit.before(), saved), null);
    }
  }

  /// The write is judged as a direct edit, so each proposal within it is first judged as one.
  private void admitProposals() {
    if (chain.ahead().stream().allMatch(link -> link.proposalId().isEmpty())) {
      return;
    }
    chain.walk((link, step) -> {
      if (!link.proposalId().isEmpty() && !step.before().equals(step.after())) {
        boolean holds = claims.holds(link);
        var candidate =
            new PolicyEvaluator.Candidate(
                step.before(),
                step.after(),
                workspace.diff(step.before(), step.after(), caller),
                motions.facts(link.proposalId(), holds));
        try {
          notes.addAll(workspace.admit(caller, options, candidate));
        } catch (UserError e) {
          throw e.in(holds ? "proposal " + link.proposalId() : unfaithful(link));
        }
      }
    });
  }

  private static String unfaithful(Event.Synced link) {
    return "%s's link could not be matched with what was shared as proposal %s"
        .formatted(link.by(), link.proposalId());
  }

  private List<Change> write(RomBytes result) {
    List<Taken> trail = chain.trailToHead();
    claims.keep();
    List<Change> changes = List.of();
    if (!result.equals(file.bytes())) {
      member.writing = new Membership.Writing(trail, workspace.history(caller).steps().size());
      store.save(member);
      String description =
          "%s to link %d, from %s".formatted(stepName(member.seat), trail.size(), chain.authors());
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
      changes = outcome.changes();
      notes.addAll(outcome.notes());
    }
    member.trail = trail;
    member.writing = null;
    member.sending = null;
    member.refusal = "";
    store.save(member);
    return changes;
  }

  /// The author's own copy of a shared proposal goes once the ROM has it.
  private void closeProposal(Event.Synced link) {
    if (link.proposalId().isEmpty()) {
      return;
    }
    Optional<String> local = motions.local(link.proposalId());
    String kept = local.map(id -> " You still have it as " + id + ".").orElse("");
    if (link.baseHash().equals(link.romHash()) && !claims.isFalse(link)) {
      notes.add(
          "Proposal %s was accepted but changed nothing: %s.%s"
              .formatted(link.proposalId(), link.description(), kept));
    } else if (!claims.holds(link)) {
      notes.add(unfaithful(link) + "." + kept);
    } else {
      local.ifPresent(id -> caller.service(Proposals.class).withdraw(caller, id));
    }
  }
}
