package z3ed.workspace;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.PluginHost;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.PolicyEvaluator.Objection;
import z3ed.api.workspace.PolicyEvaluator.Severity;
import z3ed.api.workspace.PolicyFile;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.Rulebook;
import z3ed.api.workspace.Verdict;

/// The policy files and [PolicyEvaluator]s that apply to one call, and what follows from their
/// objections.
public final class Policies {
  private static final int MOST_LISTED = 20;

  private final Invocation caller;
  private final List<PolicyFile> files;
  private final Map<String, String> setAside = new TreeMap<>();
  private @Nullable Objection unknown;

  /// A write to `output`, or through a link, answers to that file's project too.
  Policies(Invocation caller, @Nullable Path output) {
    this.caller = caller;
    files = new ArrayList<>(PolicyFile.all(caller));
    Stream<Path> link = Stream.of(caller.requireRom()).filter(Files::isSymbolicLink);
    for (Path other : Stream.concat(link, Stream.ofNullable(output)).toList()) {
      for (PolicyFile file : PolicyFile.all(caller.withRom(other))) {
        if (files.stream().map(PolicyFile::path).noneMatch(file.path()::equals)) {
          files.add(file);
        }
      }
    }
    for (PluginHost host : caller.services(PluginHost.class)) {
      setAside.putAll(host.policiesSetAside());
    }
  }

  boolean exist() {
    return !files.isEmpty()
        || !setAside.isEmpty()
        || !caller.services(PolicyEvaluator.class).isEmpty();
  }

  /// The history may bring back several proposals at once.
  Candidate candidate(
      RomBytes before, RomBytes after, List<Change> changes, List<String> proposalIds) {
    return new Candidate(
        before,
        after,
        changes,
        proposalIds.stream().map(this::facts).reduce(Policies::leastOf).orElse(null));
  }

  /// The same write of a proposal, with every review done.
  static Candidate approved(Candidate write) {
    Proposals.Facts facts = requireNonNull(write.proposal());
    return new Candidate(
        write.before(),
        write.after(),
        write.changes(),
        new Proposals.Facts(
            facts.id(), facts.commands(), facts.files(), EnumSet.allOf(Review.class)));
  }

  /// The history may bring back a proposal that has been deleted. Nothing is known in its favour.
  private Proposals.Facts facts(String proposalId) {
    try {
      return caller.service(Proposals.class).facts(caller, proposalId);
    } catch (UserError e) {
      unknown = unevaluated(proposalId, e);
      return new Proposals.Facts(proposalId, 0, 0, Set.of());
    }
  }

  /// Facts that meet a rule only if both do, under the name of the one that was reviewed less.
  private static Proposals.Facts leastOf(Proposals.Facts one, Proposals.Facts other) {
    Set<Review> both = met(one);
    both.retainAll(met(other));
    return new Proposals.Facts(
        (met(one).size() < met(other).size() ? one : other).id(),
        Math.max(one.commands(), other.commands()),
        Math.max(one.files(), other.files()),
        both);
  }

  private static Set<Review> met(Proposals.Facts facts) {
    Set<Review> met = EnumSet.allOf(Review.class);
    if (!facts.reviews().contains(Review.APPROVAL)) {
      met.retainAll(facts.reviews());
    }
    return met;
  }

  /// The gravest first.
  List<Objection> objections(Candidate candidate) {
    var all = new ArrayList<>(ofEvaluators(candidate, caller));
    Stream.ofNullable(unknown).forEach(all::add);
    setAside.forEach((plugin, why) ->
        all.add(new Objection(plugin, "cannot be evaluated, as " + why, Severity.CRITICAL)));
    if (!files.isEmpty()) {
      try {
        all.addAll(caller.service(Rulebook.class).judge(files, candidate, caller));
      } catch (UserError e) {
        all.add(unevaluated(files.getFirst().name(), e));
      }
    }
    all.sort(Comparator.comparing(Objection::severity));
    return all;
  }

  private static List<Objection> ofEvaluators(Candidate candidate, Call call) {
    var all = new ArrayList<Objection>();
    for (PolicyEvaluator evaluator : call.services(PolicyEvaluator.class)) {
      try {
        all.addAll(evaluator.evaluate(candidate, call));
      } catch (RuntimeException e) {
        all.add(unevaluated(evaluator.getClass().getName(), e));
      }
    }
    return all;
  }

  private static Objection unevaluated(String rule, RuntimeException e) {
    return new Objection(
        rule,
        "cannot be evaluated: " + (e instanceof UserError ? e.getMessage() : e),
        Severity.CRITICAL);
  }

  /// Throws [UserError] unless the write may go ahead. Returns notes for its outcome.
  List<String> admit(Candidate candidate, EditOptions options) {
    List<Objection> all = objections(candidate);
    caller.checkCancelled();
    if (options.sandbox && candidate.proposal() == null) {
      // Nothing is decided until it is accepted.
      all.forEach(objection -> caller.warn(objection.toString()));
      return List.of();
    }
    List<Objection> grave =
        all.stream().filter(objection -> objection.severity() != Severity.INFO).toList();
    var notes = new ArrayList<String>();
    if (!grave.isEmpty()) {
      boolean critical = grave.getFirst().severity() == Severity.CRITICAL;
      if (critical && !options.override) {
        throw refusal(candidate, all)
            .hint("`--override --reason TEXT` goes ahead all the same, and is logged");
      }
      boolean ask = !options.override && !options.yes && !options.dryRun;
      if (ask && !caller.canAsk()) {
        throw refusal(candidate, all).hint("these are warnings, so --yes goes ahead");
      }
      grave.forEach(objection -> caller.warn(objection.toString()));
      if (ask && !caller.ask("Go ahead? [y/N] ").orElse("").strip().matches("(?i)y|yes")) {
        throw new UserError(UserError.Kind.POLICY, "not confirmed, so nothing was written");
      }
      if (options.override && !options.dryRun) {
        caller
            .service(Rulebook.class)
            .recordOverride(candidate, grave, requireNonNull(options.reason), caller);
        notes.add("The override is logged; `z3ed policy audit` shows it.");
      }
    }
    all.subList(grave.size(), all.size()).forEach(objection -> notes.add("Note from " + objection));
    return notes;
  }

  /// With no person and no files: throws [UserError] if an evaluator has a critical objection, and
  /// passes the others on as warnings.
  public static void ask(Candidate candidate, Call call) {
    List<Objection> all =
        ofEvaluators(candidate, call).stream()
            .sorted(Comparator.comparing(Objection::severity))
            .toList();
    if (!all.isEmpty() && all.getFirst().severity() == Severity.CRITICAL) {
      throw refusal(candidate, all);
    }
    all.forEach(objection -> call.warn(objection.toString()));
  }

  private static UserError refusal(Candidate candidate, List<Objection> all) {
    var error = new UserError(UserError.Kind.POLICY, "refused by " + all.getFirst());
    all.stream()
        .skip(1)
        .limit(MOST_LISTED)
        .forEach(
            objection -> error.hint("also (%s) %s".formatted(objection.severity(), objection)));
    return error.hint("nothing was written").detail("verdict", Verdict.of(candidate, all));
  }
}
