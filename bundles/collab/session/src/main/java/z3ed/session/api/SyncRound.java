package z3ed.session.api;

import java.util.List;
import z3ed.api.workspace.Change;

/// What one round of sync did.
///
/// @param sent the member's own changes that entered the chain
/// @param received what changed in the file
/// @param proposals the local proposals that now hold what clashed
public record SyncRound(
    List<Change> sent,
    List<Change> received,
    List<String> proposals,
    List<String> notes,
    SyncState state) {}
