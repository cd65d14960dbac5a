package z3ed.agentpanels.proposals;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Preference;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Verdict;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.parts.Parts;

/// What accepting a proposal would come to, with the ROM's file as it is now.
sealed interface Prospect {
  /// It has been accepted or rejected.
  record Decided() implements Prospect {}

  /// yaze made it, and nobody has said from which ROM.
  record NeedsBase() implements Prospect {}

  /// The ROM has changed in the same places since.
  record Clashing(List<Conflict> clashes) implements Prospect {}

  /// No choice of sides lets it be merged.
  record Impossible(String why) implements Prospect {}

  /// Accepting writes exactly `result`.
  ///
  /// @param settled the clashes that the person's terms decide
  /// @param verdict null where there are no policies
  /// @param approvable whether an approval would meet one of the objections
  record Ready(
      RomBytes result, List<Conflict> settled, @Nullable Verdict verdict, boolean approvable)
      implements Prospect {
    List<PolicyEvaluator.Objection> objections() {
      return verdict == null ? List.of() : verdict.objections();
    }

    Verdict.Decision decision() {
      return verdict == null ? Verdict.Decision.PASS : verdict.decision();
    }
  }

  static Prospect of(
      Invocation caller, Terms terms, Proposals.Contents contents, @Nullable RomBytes base) {
    if (contents.status() != Proposals.Status.PENDING) {
      return new Decided();
    } else if (base == null) {
      return new NeedsBase();
    }
    RomBytes rom = caller.romFile().bytes();
    List<Conflict> clashes = List.of();
    RomBytes result;
    try {
      result = merged(caller, rom, base, contents.result(), null);
    } catch (UserError unsettled) {
      clashes = Conflict.in(unsettled);
      if (!clashes.stream().map(Conflict::entry).allMatch(terms.sides()::containsKey)) {
        return new Clashing(clashes);
      }
      try {
        result = merged(caller, rom, base, contents.result(), terms.sides()::get);
      } catch (UserError e) {
        return new Impossible(Parts.explain(e));
      }
    }
    RomBytes judged = result;
    Workspace workspace = caller.service(Workspace.class);
    Verdict verdict = workspace.judge(caller, terms.id(), () -> judged).orElse(null);
    boolean approvable =
        verdict != null
            && !verdict.objections().isEmpty()
            && !workspace
                .judgeAsApproved(caller, terms.id(), result)
                .objections()
                .containsAll(verdict.objections());
    return new Ready(result, clashes, verdict, approvable);
  }

  static RomBytes merged(
      Invocation caller,
      RomBytes ours,
      RomBytes base,
      RomBytes theirs,
      @Nullable Preference prefer) {
    Draft draft = caller.service(Workspace.class).draft(ours, caller, true);
    draft.merge(base, theirs, prefer);
    return draft.finish();
  }
}
