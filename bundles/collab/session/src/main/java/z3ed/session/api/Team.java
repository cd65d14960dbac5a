package z3ed.session.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// The caller's ROM as a member of a session. Each method throws [UserError] for what it cannot do.
@ProviderType
@SuppliedBy("session")
public interface Team {
  /// Where the caller hosts and joins: a `ws://` or `wss://` URL, or a folder.
  String address(Invocation caller);

  /// Checks `address` and remembers it, or with null goes back to the default folder. Returns it as
  /// it is kept.
  String connect(Invocation caller, @Nullable String address);

  /// The name that the caller goes by unless they give another.
  String username(Invocation caller);

  /// Starts a session whose base is the ROM as it is.
  Seat host(Invocation caller, Mode.Door door, String name, Decision decision);

  /// Takes a seat, and writes nothing to the ROM: [#sync] catches up.
  ///
  /// @param base for a ROM with edits of its own, the one in the chain that they started from
  Seat join(Invocation caller, Mode.Door door, String code, @Nullable RomBytes base);

  /// Gives up the seat. With `force`, forgets it even if the session cannot be told.
  Seat leave(Invocation caller, boolean force);

  Optional<Seat> seat(Invocation caller);

  /// Opens a line from the ROM's seat.
  Line open(Invocation caller);

  /// How the ROM stands to `ledger`. It sends and writes nothing.
  SyncState state(Invocation caller, Ledger ledger);

  /// Sends the ROM's edits and any accepted proposal that nobody has applied, and makes the file
  /// the head. What needs a person does not throw: it is the state's [SyncState#pause].
  SyncRound sync(Invocation caller, Line line, Leave leave);

  /// `ledger`, with no link of its chain naming a proposal that the member has found it not to
  /// hold.
  Ledger vetted(Invocation caller, Ledger ledger);

  /// Shares one of the ROM's pending proposals, and returns its id in the session.
  String submit(Invocation caller, Line line, String localId);

  /// Votes, if the proposal is still open. Policies take a yes for the member's approval either
  /// way.
  void vote(Invocation caller, Line line, String proposalId, boolean approved);

  /// The ROM before and after a shared proposal, for [Workspace#difference]. Policies take it that
  /// the member has been shown that.
  Pair review(Invocation caller, Ledger ledger, String proposalId);

  /// The ROM before and after the links that it has yet to take.
  Pair incoming(Invocation caller, Ledger ledger);

  record Pair(RomBytes before, RomBytes after) {}

  /// What a person has allowed a round of sync.
  ///
  /// @param code the [SyncState.Pause#token] of the raw changes that they were shown, or empty
  /// @param yes whether to go ahead in spite of a policy's warnings
  /// @param overrideReason why to go ahead though a policy blocks it
  /// @param takeBack whether to send a save that takes back the team's edits
  record Leave(String code, boolean yes, @Nullable String overrideReason, boolean takeBack) {
    public static final Leave NONE = new Leave("", false, null);

    public Leave(String code, boolean yes, @Nullable String overrideReason) {
      this(code, yes, overrideReason, false);
    }
  }

  /// Whether `address` names a server, and not a folder.
  static boolean isServer(String address) {
    return address.matches("(?is)(ws|http)s?://.*|[^/\\\\]+:\\d+");
  }
}
