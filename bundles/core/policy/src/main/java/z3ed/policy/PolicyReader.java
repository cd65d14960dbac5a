package z3ed.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.PolicyEvaluator.Severity;
import z3ed.api.workspace.PolicyFile;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.YamlValue;

/// Reads one policy file, in any of the three shapes that yaze has for them.
final class PolicyReader {
  private final Map<String, List<Function<YamlValue, Rule>>> types =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Policy> policies = new ArrayList<>();
  private final List<String> mistakes = new ArrayList<>();
  private final List<String> lacking = new ArrayList<>();
  private boolean enabled = true;

  /// What the file says.
  ///
  /// @param policies those that are enabled
  /// @param mistakes with one of these, there is no telling what the file was meant to forbid
  /// @param lacking about each policy whose type no plugin supplies; it objects to all that it sees
  record Result(
      boolean enabled, List<Policy> policies, List<String> mistakes, List<String> lacking) {
    List<String> faults() {
      return Stream.concat(mistakes.stream(), lacking.stream()).toList();
    }
  }

  private PolicyReader(PolicyFile file, Invocation caller) {
    for (PolicyEvaluator evaluator : caller.services(PolicyEvaluator.class)) {
      evaluator.ruleTypes().forEach((name, type) -> add(name, type::read));
    }
    add("change_constraint", ChangeConstraint::new);
    add("forbidden_range", ForbiddenRanges::read);
    add(
        "test_requirement",
        settings -> TestRequirement.read(settings, new Scores(caller.dataDir())));
    add("review_requirement", ReviewRequirement::read);
    add("security_check", settings -> SecurityCheck.read(settings, file.project()));
  }

  private void add(String name, Function<YamlValue, Rule> type) {
    types.computeIfAbsent(name, _ -> new ArrayList<>()).add(type);
  }

  static Result read(PolicyFile file, Supplier<Bytes> content, Invocation caller) {
    var reader = new PolicyReader(file, caller);
    reader.attempt(() -> reader.readFile(YamlValue.parse(content.get(), file.path(), "policies")));
    return new Result(reader.enabled, reader.policies, reader.mistakes, reader.lacking);
  }

  private void attempt(Runnable reading) {
    try {
      reading.run();
    } catch (UserError e) {
      mistakes.add(e.getMessage());
    }
  }

  private void readFile(YamlValue root) {
    enabled = isEnabled(root);
    if (enabled) {
      root.at("version").ifPresent(version -> version.oneOf("1.0", "1"));
      root.at("description").ifPresent(YamlValue::text);
      boolean directEdits = appliesToAll(root, false);
      for (YamlValue item : root.get("policies").list()) {
        attempt(() -> readPolicy(item, directEdits));
      }
      root.requireNoMore();
    }
  }

  private static boolean isEnabled(YamlValue value) {
    return value.at("enabled").map(YamlValue::isOn).orElse(true);
  }

  private static boolean appliesToAll(YamlValue value, boolean otherwise) {
    return value
        .at("applies_to")
        .map(scope -> scope.oneOf("proposals", "all").equals("all"))
        .orElse(otherwise);
  }

  private void readPolicy(YamlValue item, boolean directEdits) {
    if (!isEnabled(item)) {
      return;
    }
    String name = item.get("name").text();
    YamlValue type = item.get("type");
    Severity severity =
        Severity.valueOf(
            item.get("severity").oneOf("critical", "warning", "info").toUpperCase(Locale.ROOT));
    item.at("description").ifPresent(YamlValue::text);
    boolean all = appliesToAll(item, directEdits);
    List<Function<YamlValue, Rule>> readers = types.getOrDefault(type.text(), List.of());
    List<Policy.Clause> clauses =
        readers.size() == 1
            ? clauses(item, readers.getFirst())
            : List.of(unknown(type, readers.size()));
    policies.add(new Policy(name, type.text().toLowerCase(Locale.ROOT), severity, all, clauses));
  }

  private List<Policy.Clause> clauses(YamlValue item, Function<YamlValue, Rule> type) {
    String message = item.at("message").map(YamlValue::text).orElse(null);
    var parts = new ArrayList<>(item.list("rules"));
    parts.addAll(item.list("conditions"));
    if (parts.isEmpty() || item.hasMore()) {
      parts.add(item);
    }
    var clauses = new ArrayList<Policy.Clause>();
    for (YamlValue part : parts) {
      String own =
          part.isMapping() ? part.at("message").map(YamlValue::text).orElse(message) : message;
      try {
        clauses.add(new Policy.Clause(type.apply(part), part.place(), own));
      } catch (RuntimeException e) {
        throw e instanceof UserError ? e : part.mistake("its plugin threw " + e);
      }
    }
    item.requireAllRead();
    return clauses;
  }

  private Policy.Clause unknown(YamlValue type, int suppliers) {
    UserError error =
        type.mistake(
            suppliers > 1
                ? "several plugins supply the type '%s'".formatted(type.text())
                : "no running plugin supplies the type '%s'; there are: %s"
                    .formatted(type.text(), String.join(", ", types.keySet())));
    lacking.add(error.getMessage());
    return new Policy.Clause(
        (_, _) -> {
          throw error;
        },
        type.place(),
        null);
  }
}
