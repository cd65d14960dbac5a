package z3ed.proposals;

import java.io.File;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;

/// The [Proposals] service.
@Service(Proposals.class)
public final class StoredProposals implements Proposals {
  @Override
  public Stored create(Invocation caller, Work work) {
    return ProposalWriter.write(caller, work);
  }

  @Override
  public boolean isPending(Invocation caller, String id) {
    try {
      return Store.of(caller).get(id).status(caller) == Status.PENDING;
    } catch (UserError _) {
      return false;
    }
  }

  @Override
  public Facts facts(Invocation caller, String id) {
    return Store.of(caller).get(id).facts();
  }

  @Override
  public List<Listed> list(Invocation caller) {
    var damaged = new ArrayList<Listed>();
    var all = new ArrayList<Listed>();
    for (Proposal proposal :
        Store.of(caller)
            .list(
                new Whereabouts(caller),
                false,
                (folder, _) -> damaged.add(unreadable(folder.toFile())))
            .reversed()) {
      Status status;
      try {
        status = proposal.status(caller);
      } catch (UserError _) {
        status = null;
      }
      all.add(new Listed(proposal.id(), status, proposal.created(), proposal.prompt()));
    }
    all.addAll(damaged);
    return all;
  }

  private static Listed unreadable(File folder) {
    return new Listed(folder.getName(), null, Instant.ofEpochMilli(folder.lastModified()), "");
  }

  @Override
  public long stamp(Invocation caller) {
    return Store.of(caller).stamp();
  }

  @Override
  public Contents contents(Invocation caller, String id) {
    Proposal proposal = Store.of(caller).get(id);
    return new Contents(
        proposal.prompt(),
        proposal.status(caller),
        proposal.spending().orElse(null),
        proposal.commands(),
        proposal.log(),
        proposal.notes(),
        proposal.files(),
        proposal.base().orElse(null),
        proposal.result());
  }

  @Override
  public void wasShown(Invocation caller, String id, Review review) {
    Store.of(caller).get(id).wasShown(review, caller);
  }

  @Override
  public RomBytes merged(Invocation caller, String id) {
    Proposal proposal = Store.of(caller).get(id);
    RomBytes base =
        proposal
            .base()
            .orElseThrow(() ->
                new UserError(
                    "yaze made %s and recorded no base, so its result is not known".formatted(id)));
    return proposal.mergedInto(Which.forRomOf(proposal, caller), base);
  }

  @Override
  public void withdraw(Invocation caller, String id) {
    Store store = Store.of(caller);
    var _ = store.exclusively(() -> isPending(caller, id) ? Delete.remove(store, id) : id);
  }
}
