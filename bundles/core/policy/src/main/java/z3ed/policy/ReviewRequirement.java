package z3ed.policy;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Words;
import z3ed.api.command.Call;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.YamlValue;

/// `review_requirement`: if the condition holds, a person has done that review, or approved.
///
/// @param when as it was written, or empty for always
record ReviewRequirement(String when, Predicate<Candidate> condition, Review review)
    implements Rule {
  private static final Pattern COMPARISON =
      Pattern.compile("(bytes_changed|commands_executed|changes)\\s*>(=?)\\s*(\\S+)");

  static ReviewRequirement read(YamlValue settings) {
    Optional<YamlValue> when = settings.isMapping() ? settings.at("if") : Optional.of(settings);
    Optional<YamlValue> then = settings.isMapping() ? settings.at("then") : Optional.empty();
    return new ReviewRequirement(
        when.map(YamlValue::text).orElse(""),
        when.map(ReviewRequirement::condition).orElse(_ -> true),
        then.map(ReviewRequirement::review).orElse(Review.APPROVAL));
  }

  private static Review review(YamlValue then) {
    return switch (then.oneOf("require_diff_review", "require_log_review", "require_approval")) {
      case "require_diff_review" -> Review.DIFF;
      case "require_log_review" -> Review.LOG;
      default -> Review.APPROVAL;
    };
  }

  private static Predicate<Candidate> condition(YamlValue when) {
    String text = when.text().toLowerCase(Locale.ROOT);
    Matcher comparison = COMPARISON.matcher(text);
    if (comparison.matches()) {
      int most = when.number(comparison.group(3), Integer.MAX_VALUE) - comparison.group(2).length();
      return switch (comparison.group(1)) {
        case "bytes_changed" -> write -> write.bytes().changed().size() > most;
        case "commands_executed" -> write -> ChangeConstraint.commands(write) > most;
        default -> write -> write.changes().size() > most;
      };
    }
    return switch (text) {
      case "new_files_created" -> write -> write.proposal() != null && write.proposal().files() > 0;
      case "affects_multiple_systems" ->
          write ->
              write.changes().stream()
                      .map(change -> change.entry().replaceFirst("/.*", ""))
                      .distinct()
                      .count()
                  > 1;
      case "modifies_core_logic" ->
          write -> write.changes().stream().map(Change::entry).anyMatch(Change.RAW::equals);
      default ->
          throw when.mistake(
              "unknown condition '%s'; there are: bytes_changed > N, commands_executed > N, changes > N, new_files_created, affects_multiple_systems, modifies_core_logic"
                  .formatted(when.text()));
    };
  }

  @Override
  public List<String> objections(Candidate write, Call call) {
    Proposals.Facts proposal = write.proposal();
    if (!condition.test(write)
        || (proposal != null
            && (proposal.reviews().contains(review)
                || proposal.reviews().contains(Review.APPROVAL)))) {
      return List.of();
    }
    String needs =
        "it needs %s%s"
            .formatted(
                review == Review.APPROVAL ? "an approval" : "a review of its " + review,
                when.isEmpty() ? "" : ", as " + when);
    return List.of(
        proposal == null
            ? needs + ": make it a proposal with --sandbox"
            : "%s: z3ed agent %s %s"
                .formatted(
                    needs,
                    review == Review.APPROVAL ? "approve" : review,
                    Words.quote(proposal.id())));
  }
}
