package z3ed.session;

import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Preference;
import z3ed.api.workspace.Proposals;
import z3ed.session.api.Ledger;
import z3ed.session.api.Ledger.Motion;
import z3ed.session.api.Line;
import z3ed.session.api.Offer;
import z3ed.session.api.Team.Pair;

/// Puts a member's proposals and votes to the session.
final class Sharing {
  private Sharing() {}

  /// It is shared as a patch from the head, so that edits which its author has not sent stay out.
  static String submit(Invocation caller, Line line, String localId, @Nullable Preference prefer) {
    Proposals.Contents contents = caller.service(Proposals.class).contents(caller, localId);
    if (contents.status() != Proposals.Status.PENDING) {
      throw new UserError("%s is already %s".formatted(localId, contents.status()));
    }
    Pair edit = Motions.editOf(localId, contents);
    return Round.inTurn(
        caller,
        round -> {
          Motions motions = round.motions(line.ledger());
          Ledger vetted = round.vetted(motions.ledger());
          for (Motion motion : vetted.proposals()) {
            boolean live =
                !Boolean.FALSE.equals(motion.accepted())
                    && Motions.linkOf(vetted, motion).isEmpty();
            if (live && localId.equals(motions.member().submitted.get(motion.shared().id()))) {
              return motion.shared().id();
            }
          }
          RomBytes head = motions.chain().head();
          RomBytes result = Patches.merge(caller, head, edit, prefer);
          if (result.equals(head)) {
            throw new UserError("%s would change nothing in the session's ROM".formatted(localId));
          }
          var offer =
              new Offer(
                  contents.prompt(), head.sha256(), result.sha256(), Patches.between(head, result));
          String id = line.propose(offer.json().put("command_count", contents.commands().size()));
          motions.member().submitted.put(id, localId);
          SeatStore.of(caller).save(motions.member());
          return id;
        });
  }

  static void vote(Invocation caller, Line line, String proposalId, boolean approved) {
    // First, since the vote may decide it, and a sync that is watching then asks the policies at
    // once.
    SeatStore.of(caller)
        .update(member -> {
          var _ = approved ? member.approved.add(proposalId) : member.approved.remove(proposalId);
        });
    try {
      if (isOpen(line, proposalId)) {
        line.vote(proposalId, approved);
      } else {
        caller.warn("it was decided before your vote");
      }
    } catch (UserError e) {
      // Another member's vote may just have decided it.
      if (isOpen(line, proposalId)) {
        throw e;
      }
    }
  }

  private static boolean isOpen(Line line, String proposalId) {
    return Motions.find(line.ledger(), proposalId).accepted() == null;
  }
}
