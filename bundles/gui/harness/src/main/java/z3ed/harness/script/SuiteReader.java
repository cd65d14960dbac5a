package z3ed.harness.script;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.workspace.YamlValue;

/// Reads a suite and each script that it names, from the suite's folder.
record SuiteReader(ScriptFiles scripts, Path file) {
  private static final int MOST_RETRIES = 100;
  private static final Pattern OWN_KEYS =
      Pattern.compile("(?i)path|script|script_path|name|id|description|tags|parameters");

  Suite read(YamlValue root) {
    String name = root.at("name").map(YamlValue::text).orElse(ScriptFiles.stem(file));
    Stream.of("description", "version").forEach(root::at);
    Duration limit = null;
    int retries = 0;
    for (YamlValue config : root.list("config")) {
      limit =
          config
              .at("timeout_per_test")
              .map(SuiteReader::time)
              .filter(Duration::isPositive)
              .orElse(null);
      retries = config.at("retry_on_failure").map(count -> count.number(MOST_RETRIES)).orElse(0);
      // There is one workbench at a time, so tests take turns whatever this says.
      config
          .at("parallel_execution")
          .ifPresent(flag -> flag.oneOf("true", "false", "yes", "no", "on", "off", "1", "0"));
      config.requireNoMore();
    }
    List<YamlValue> groups = root.list("test_groups");
    root.requireNoMore();
    var suite = new Suite(name, limit, retries, inOrder(groups));
    if (suite.tests().isEmpty()) {
      throw root.get("test_groups").mistake("the suite has no tests");
    }
    return suite;
  }

  private static Duration time(YamlValue value) {
    return Suite.time(value.text())
        .orElseThrow(() ->
            value.mistake("'%s' is not a time such as 30s, 500ms or 2m".formatted(value.text())));
  }

  /// As written, but each after those that it depends on.
  private List<Suite.Group> inOrder(List<YamlValue> groups) {
    var waiting = new LinkedHashMap<String, YamlValue>();
    for (YamlValue group : groups) {
      if (waiting.put(group.get("name").text(), group) != null) {
        throw group.mistake("there are two groups named " + group.get("name").text());
      }
    }
    for (YamlValue group : groups) {
      for (YamlValue needed : group.list("depends_on")) {
        if (!waiting.containsKey(needed.text())) {
          throw needed.mistake(
              "there is no group '%s'; there are: %s"
                  .formatted(needed.text(), String.join(", ", waiting.keySet())));
        }
      }
    }
    var ordered = new ArrayList<Suite.Group>();
    while (!waiting.isEmpty()) {
      YamlValue next =
          waiting.values().stream()
              .filter(group -> texts(group, "depends_on").stream().noneMatch(waiting::containsKey))
              .findFirst()
              .orElseThrow(() ->
                  waiting
                      .firstEntry()
                      .getValue()
                      .mistake(
                          "these groups wait for each other: "
                              + String.join(", ", waiting.keySet())));
      ordered.add(group(next));
      waiting.remove(ordered.getLast().name());
    }
    return ordered;
  }

  private Suite.Group group(YamlValue group) {
    String name = group.get("name").text();
    var _ = group.at("description");
    List<YamlValue> tests = group.list("tests");
    group.requireNoMore();
    return new Suite.Group(
        name, texts(group, "depends_on"), tests.stream().map(test -> test(test, name)).toList());
  }

  private Suite.Test test(YamlValue test, String group) {
    if (!test.isMapping()) {
      Script script = script(test, Map.of(), Optional.empty());
      return new Suite.Test(group + ":" + script.name(), List.of(), script);
    }
    YamlValue path =
        test.at("script").or(() -> test.at("script_path")).orElseGet(() -> test.get("path"));
    Map<String, String> parameters = ScriptFiles.parameters(test);
    test.keys()
        .forEach((key, value) -> {
          if (!OWN_KEYS.matcher(key).matches()) {
            parameters.put(key, value.json(0).asText());
          }
        });
    Script script = script(path, parameters, test.at("name").map(YamlValue::text));
    return new Suite.Test(
        test.at("id").map(YamlValue::text).orElse(group + ":" + script.name()),
        texts(test, "tags"),
        script);
  }

  private Script script(YamlValue path, Map<String, String> parameters, Optional<String> name) {
    String written = path.text().replace('\\', '/');
    try {
      Path named = file.resolveSibling(written);
      return new Script(
          name.orElse(ScriptFiles.stem(named)), scripts.script(named, parameters).steps());
    } catch (InvalidPathException _) {
      throw path.mistake("'%s' is not a name for a file".formatted(written));
    } catch (UserError e) {
      throw e.in(path.place());
    }
  }

  private static List<String> texts(YamlValue owner, String key) {
    return owner.list(key).stream().map(YamlValue::text).toList();
  }
}
