package z3ed.proposals;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.rom.EntryPattern;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Workspace;

/// How much of a proposal is being accepted.
///
/// @param taken the proposal's base with that much
/// @param whole the proposal's result
/// @param left how many changes lie between the two
record Portion(RomBytes taken, RomBytes whole, int left) {
  /// All of it, if `entries` are none.
  static Portion of(RomBytes base, RomBytes whole, List<String> entries, Call call) {
    if (entries.isEmpty()) {
      return new Portion(whole, whole, 0);
    }
    Workspace workspace = call.service(Workspace.class);
    List<String> changed = workspace.diff(base, whole, call).stream().map(Change::entry).toList();
    List<EntryPattern> patterns = entries.stream().map(EntryPattern::new).toList();
    patterns.forEach(pattern -> pattern.requireOneOf(changed, "the proposal's changes"));
    Predicate<String> chosen = path -> EntryPattern.anyMatches(patterns, path);
    RomBytes taken =
        changed.stream().allMatch(chosen) ? whole : workspace.part(base, whole, chosen, call);
    // What raw bytes make of an entry goes with them, whether it was chosen or not.
    return new Portion(taken, whole, workspace.diff(taken, whole, call).size());
  }

  boolean leavesRest() {
    return left > 0;
  }

  /// Stores what is left of `proposal` as a new one, and says so.
  String proposeRest(Proposal proposal, Invocation caller) {
    var rest =
        new Proposals.Work(
            "the rest of %s: %s".formatted(proposal.id(), proposal.prompt()),
            null,
            proposal.commands(),
            proposal.log(),
            List.of(),
            caller.romFile().with(taken),
            whole,
            new TreeMap<>());
    return "The rest (%s) is pending as %s."
        .formatted(
            Numbers.count(left, "change"),
            caller.service(Proposals.class).create(caller, rest).id());
  }
}
