package z3ed.policy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import z3ed.api.command.Call;
import z3ed.api.harness.TestSuite;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.Workspace;
import z3ed.api.workspace.YamlValue;

/// `test_requirement`: enough of each suite's tests pass on the resulting ROM.
record TestRequirement(List<String> suites, BigDecimal rate, Scores scores) implements Rule {
  /// For a policy that names none. They are named here so that one whose bundle is off is missed.
  private static final List<String> USUAL = List.of("overworld_rendering", "palette_integrity");

  static TestRequirement read(YamlValue settings, Scores scores) {
    return new TestRequirement(
        settings.at("test_suite").map(suite -> List.of(suite.text())).orElse(USUAL),
        settings.at("min_pass_rate").map(TestRequirement::rate).orElse(BigDecimal.ONE),
        scores);
  }

  private static BigDecimal rate(YamlValue value) {
    if (!value.text().matches("0|1(\\.0{0,9})?|0?\\.\\d{1,9}")) {
      throw value.mistake(
          "`min_pass_rate` is from 0 to 1, such as 0.95, and not '%s'".formatted(value.text()));
    }
    return new BigDecimal(value.text());
  }

  static Optional<TestSuite> builtIn(String suite, Call call) {
    return call.services(TestSuite.class).stream()
        .filter(tests -> tests.suite().equals(suite))
        .findFirst();
  }

  @Override
  public List<String> objections(Candidate write, Call call) {
    return suites.stream().flatMap(suite -> objection(suite, write, call).stream()).toList();
  }

  private Optional<String> objection(String suite, Candidate write, Call call) {
    Workspace workspace = call.service(Workspace.class);
    TestSuite.Score score =
        builtIn(suite, call)
            .map(tests ->
                tests.test(
                    workspace.open(write.before(), call), workspace.open(write.after(), call)))
            .or(() -> scores.find(write.after(), suite))
            .orElse(null);
    if (score == null) {
      return Optional.of(
          "no running plugin has the suite '%s', and `z3ed policy record` has no result of it for the resulting ROM"
              .formatted(suite));
    } else if (rate.multiply(BigDecimal.valueOf(score.total()))
            .compareTo(BigDecimal.valueOf(score.passed()))
        <= 0) {
      return Optional.empty();
    }
    return Optional.of(
        "%d of %d tests of '%s' pass, and %s%% must%s"
            .formatted(
                score.passed(),
                score.total(),
                suite,
                rate.movePointRight(2).stripTrailingZeros().toPlainString(),
                score.failures().isEmpty() ? "" : "; " + score.failures().getFirst()));
  }

  @Override
  public List<String> remarks(Call call) {
    return suites.stream()
        .filter(suite -> builtIn(suite, call).isEmpty())
        .map("no running plugin has the suite '%s', so each result has to be recorded"::formatted)
        .toList();
  }
}
