package z3ed.session;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Ledger.Motion;
import z3ed.session.api.Line;
import z3ed.session.api.Offer;
import z3ed.session.api.Team.Pair;

/// A ledger's shared proposals, as they bear on one member's ROM.
record Motions(Invocation caller, Membership member, Ledger ledger, Chain chain) {
  /// The one whose id starts with `id`.
  static Motion find(Ledger ledger, String id) {
    List<Motion> fitting =
        ledger.proposals().stream()
            .filter(motion -> !id.isEmpty() && motion.shared().id().startsWith(id))
            .toList();
    if (fitting.size() == 1) {
      return fitting.getFirst();
    }
    throw new UserError(
            (fitting.isEmpty()
                    ? "the session has no proposal '%s'"
                    : "several of the session's proposals start with '%s'")
                .formatted(id))
        .hint("`z3ed proposal list` shows them");
  }

  /// The link by which it entered a [vetted][Team#vetted] ledger's chain. That changes nothing if
  /// it could not be applied.
  static Optional<Event.Synced> linkOf(Ledger ledger, Motion motion) {
    return ledger.chain().stream()
        .filter(link -> link.proposalId().equals(motion.shared().id()))
        .findFirst();
  }

  /// Those that are accepted, are not in the chain, and that this member can put there.
  List<Motion> due(Claims claims) {
    Set<String> entered =
        claims.vetted().chain().stream().map(Event.Synced::proposalId).collect(Collectors.toSet());
    return ledger.proposals().stream()
        .filter(motion -> Boolean.TRUE.equals(motion.accepted()))
        .filter(motion -> !entered.contains(motion.shared().id()))
        .filter(this::isKnown)
        .toList();
  }

  /// Whether the member has what it starts from.
  boolean isKnown(Motion motion) {
    return baseOf(motion).isPresent() || local(motion.shared().id()).isPresent();
  }

  private Optional<RomBytes> baseOf(Motion motion) {
    Offer offer = Offer.in(motion.shared().data());
    return offer.patch().size() > 0 ? chain.withHash(offer.baseHash()) : Optional.empty();
  }

  /// The pending proposal that the member shared under that id.
  Optional<String> local(String id) {
    return Optional.ofNullable(member.submitted.get(id))
        .filter(local -> caller.service(Proposals.class).isPending(caller, local));
  }

  /// What a local proposal does.
  static Pair editOf(String localId, Proposals.Contents contents) {
    if (contents.base() == null) {
      throw new UserError(
          "yaze made %s and recorded no base, so it cannot be shared".formatted(localId));
    }
    return new Pair(contents.base(), contents.result());
  }

  /// What it does. If its base has dropped out of the chain, only its author still knows.
  Pair editOf(Motion motion) {
    Offer offer = Offer.in(motion.shared().data());
    RomBytes base = baseOf(motion).orElse(null);
    if (base != null) {
      return new Pair(base, Patches.apply(offer.patch(), base, offer.romHash()));
    }
    return local(motion.shared().id())
        .map(id -> editOf(id, caller.service(Proposals.class).contents(caller, id)))
        .orElseThrow(() ->
            new UserError(
                offer.patch().size() == 0
                    ? "the proposal has no change to the ROM"
                    : "the proposal starts from a ROM that this member never had"));
  }

  /// Adds its link. The head must not have moved, so of members who try at once only one does. One
  /// that nobody could apply gets an empty link that says why, lest it apply at some later time.
  ///
  /// Returns why it added none, if another member may fare better.
  Optional<String> enact(Motion motion, Line line) {
    RomBytes head = chain.head();
    Offer offer = Offer.in(motion.shared().data());
    // What fails in reading this member's own store says nothing of the proposal, and is thrown.
    Pair edit;
    RomBytes base = baseOf(motion).orElse(null);
    if (base != null) {
      try {
        edit = new Pair(base, Patches.apply(offer.patch(), base, offer.romHash()));
      } catch (UserError e) {
        return close(motion, line, e.getMessage());
      }
    } else {
      edit = editOf(motion);
    }
    RomBytes merged;
    Bytes patch;
    try {
      merged = Patches.merge(caller, head, edit, null);
      patch = Patches.between(head, merged);
    } catch (UserError e) {
      caller.checkCancelled();
      boolean clash = e.kind() == UserError.Kind.CONFLICT;
      String why = clash ? "it clashes with a later edit: " + Patches.clash(e) : e.getMessage();
      // Otherwise only the author gives up, who can submit it again.
      return failsForAll(e) || local(motion.shared().id()).isPresent()
          ? close(motion, line, why)
          : Optional.of(why);
    }
    String description =
        merged.equals(head)
            ? "the ROM has its changes already"
            : Patches.headline(List.of(offer.title()), "");
    var _ = line.extend(head.sha256(), merged.sha256(), patch, description, motion.shared().id());
    return Optional.empty();
  }

  /// What is raw, and what has room, depends on a member's codecs and fences. No other clash does.
  static boolean failsForAll(UserError merging) {
    return Conflict.in(merging).stream().anyMatch(each -> !each.entry().equals(Change.RAW));
  }

  private Optional<String> close(Motion motion, Line line, String why) {
    caller.checkCancelled();
    RomBytes head = chain.head();
    var _ =
        line.extend(
            head.sha256(), head.sha256(), Patches.between(head, head), why, motion.shared().id());
    return Optional.empty();
  }

  /// What the member's policies may know of a link that names the proposal with that id. A vote for
  /// it is approval, but like a review it counts only if the link holds that proposal.
  Proposals.Facts facts(String id, boolean holds) {
    if (!holds) {
      return new Proposals.Facts(id, 1, 0, EnumSet.noneOf(Review.class));
    }
    Optional<Motion> motion = ledger.proposal(id);
    var reviews = EnumSet.noneOf(Review.class);
    if (member.shown.contains(id)) {
      reviews.add(Review.DIFF);
    }
    if (member.approved.contains(id)
        || motion.map(known -> known.votes().get(member.seat.username())).orElse(false)) {
      reviews.add(Review.APPROVAL);
    }
    int commands =
        motion.map(known -> known.shared().data().path("command_count").asInt()).orElse(0);
    return new Proposals.Facts(id, Math.max(1, commands), 0, reviews);
  }
}
