package z3ed.harness.script;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;

/// Tests in groups. A file with one script is a suite of one test.
///
/// @param limit how long a test may take, if the suite says
/// @param retries how often a test that failed is tried again
/// @param groups each after those that it depends on

public record Suite(String name, @Nullable Duration limit, int retries, List<Group> groups) {
  private static final Pattern TIME = Pattern.compile("(\\d{1,7}(?:\\.\\d+)?) ?(ms|s|m|)");

  /// Tests that are skipped unless all of the groups in `dependsOn` have passed.
  public record Group(String name, List<String> dependsOn, List<Test> tests) {}

  public record Test(String id, List<String> tags, Script script) {}

  public static Suite of(Script script) {
    var test = new Test(script.name(), List.of(), script);
    return new Suite(
        script.name(), null, 0, List.of(new Group(script.name(), List.of(), List.of(test))));
  }

  /// Reads a limit such as `30s`, `500ms` or `2m`. A bare number is seconds.
  public static Optional<Duration> time(String text) {
    Matcher time = TIME.matcher(text.toLowerCase(Locale.ROOT));
    if (!time.matches()) {
      return Optional.empty();
    }
    int unit =
        switch (time.group(2)) {
          case "ms" -> 1;
          case "m" -> 60_000;
          default -> 1000;
        };
    return Optional.of(Duration.ofMillis(Math.round(Double.parseDouble(time.group(1)) * unit)));
  }

  public List<Test> tests() {
    return groups.stream().flatMap(group -> group.tests().stream()).toList();
  }

  /// With only the tests that have one of `tags`.
  public Suite tagged(List<String> tags) {
    Predicate<Test> chosen = test -> test.tags().stream().anyMatch(tags::contains);
    if (tests().stream().noneMatch(chosen)) {
      throw UserError.usage(
          "no test of %s has the tag %s".formatted(name, String.join(" or ", tags)));
    }
    return new Suite(
        name,
        limit,
        retries,
        groups.stream()
            .map(group ->
                new Group(
                    group.name(),
                    group.dependsOn(),
                    group.tests().stream().filter(chosen).toList()))
            .toList());
  }
}
