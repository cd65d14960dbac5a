package z3ed.workspace.space;

import z3ed.api.Ranges;

/// What the user and their project allow the allocator.
///
/// @param fenced bytes that the hack's own assembly owns
public record SpaceRules(boolean mayExpand, Ranges fenced) {}
