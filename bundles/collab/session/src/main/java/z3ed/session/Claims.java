package z3ed.session;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Ledger.Motion;
import z3ed.session.api.Team.Pair;

/// Any link can name a proposal, so each member checks whether it holds that proposal. They check
/// the links ahead of their file, and the seat keeps which ones were false.
final class Claims {
  private static final int VERSION = 1;

  private enum Finding {
    HOLDS,
    /// This member cannot tell, or the link rightly says that it cannot be applied.
    PLAUSIBLE,
    FALSE
  }

  private final Motions motions;
  private final Path file;

  /// Links, by their [Chain#mark]. Only those ahead are ever in `holding`.
  private final Set<String> holding = new HashSet<>();

  private final Set<String> refuted = new TreeSet<>();

  Claims(SeatStore store, Motions motions) {
    this.motions = motions;
    file = store.folder().resolve("refuted.json");
    if (Files.exists(file)) {
      Json.read(file, VERSION).path("links").forEach(mark -> refuted.add(mark.asText()));
    }
    if (motions.chain().ahead().stream().anyMatch(link -> !link.proposalId().isEmpty())) {
      try {
        motions.chain().walk(this::check);
      } catch (Paused _) {
        // This member cannot follow the chain, as a sync will say.
      }
    }
  }

  private void check(Event.Synced link, Pair step) {
    if (link.proposalId().isEmpty()) {
      return;
    }
    boolean broken = !step.after().sha256().equals(link.romHash());
    Finding finding =
        motions
            .ledger()
            .proposal(link.proposalId())
            .filter(_ -> !broken)
            .map(motion -> judge(link, step, motion))
            .orElse(Finding.FALSE);
    if (finding == Finding.HOLDS) {
      holding.add(Chain.mark(link));
    } else if (finding == Finding.FALSE) {
      refuted.add(Chain.mark(link));
    }
  }

  private Finding judge(Event.Synced link, Pair step, Motion motion) {
    Invocation caller = motions.caller();
    boolean empty = step.before().equals(step.after());
    if (!motions.isKnown(motion) || (empty && link.by().equals(motion.shared().by()))) {
      return Finding.PLAUSIBLE;
    }
    try {
      RomBytes meant = Patches.merge(caller, step.before(), motions.editOf(motion), null);
      return meant.equals(step.after())
              || caller.service(Workspace.class).diff(meant, step.after(), caller).isEmpty()
          ? Finding.HOLDS
          : Finding.FALSE;
    } catch (UserError e) {
      caller.checkCancelled();
      return !empty && Motions.failsForAll(e) ? Finding.FALSE : Finding.PLAUSIBLE;
    }
  }

  /// Whether a link ahead is known to make the changes of the proposal that it names, and no
  /// others.
  boolean holds(Event.Synced link) {
    return holding.contains(Chain.mark(link));
  }

  boolean isFalse(Event.Synced link) {
    return !link.proposalId().isEmpty() && !refuted.isEmpty() && refuted.contains(Chain.mark(link));
  }

  /// As [Team#vetted].
  Ledger vetted() {
    Ledger ledger = motions.ledger();
    return refuted.isEmpty()
        ? ledger
        : new Ledger(
            ledger.charter(),
            ledger.host(),
            ledger.members(),
            ledger.chain().stream().map(link -> isFalse(link) ? unnamed(link) : link).toList(),
            ledger.proposals(),
            ledger.events());
  }

  private static Event.Synced unnamed(Event.Synced link) {
    return new Event.Synced(
        link.by(),
        link.time(),
        link.id(),
        link.baseHash(),
        link.romHash(),
        link.patch(),
        link.description(),
        "");
  }

  /// Call it before the file takes the links ahead.
  void keep() {
    if (motions.chain().ahead().stream().anyMatch(this::isFalse)) {
      ObjectNode json = Json.object().put("version", VERSION);
      refuted.forEach(json.putArray("links")::add);
      AtomicFile.writePrivately(file, Json.bytes(json));
    }
  }
}
