package z3ed.eval;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Numbers;

/// Describes [Difference]s of which a task wants some number, without saying exactly which.
record Rule(ObjectNode json) {
  private static final Set<String> OWN = Set.of("at", "count");
  private static final List<String> CHANNELS = List.of("red", "green", "blue");

  boolean covers(Difference difference) {
    return json.path("at").asText().equals(difference.at())
        && json.propertyStream()
            .filter(field -> !OWN.contains(field.getKey()))
            .allMatch(field -> fits(field.getValue(), fact(difference.facts(), field.getKey())));
  }

  /// Why `covered` are not what it wants, if they are not.
  Optional<String> fault(List<Difference> covered) {
    int count = covered.size();
    if (Set.copyOf(covered).size() < count) {
      return Optional.of("it put two things in one place: " + covered.getFirst().at());
    }
    return fits(json.path("count"), String.valueOf(count))
        ? Optional.empty()
        : Optional.of(
            "it made %s of this kind: %s".formatted(Numbers.count(count, "change"), json));
  }

  private static String fact(JsonNode facts, String name) {
    return switch (name) {
      case "hue" -> hue(rgb(facts.path("now")));
      case "brighter" ->
          String.valueOf(
              IntStream.of(rgb(facts.path("now"))).sum()
                  > IntStream.of(rgb(facts.path("was"))).sum());
      default -> facts.path(name).asText();
    };
  }

  private static int[] rgb(JsonNode color) {
    int rgb = HexFormat.fromHexDigits(color.asText(), 1, 7);
    return new int[] {rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF};
  }

  /// The channel that is stronger than both others.
  private static String hue(int[] rgb) {
    return IntStream.range(0, 3)
        .filter(i -> rgb[i] > Math.max(rgb[(i + 1) % 3], rgb[(i + 2) % 3]))
        .mapToObj(CHANNELS::get)
        .findFirst()
        .orElse("none");
  }

  /// `pattern` is a range such as `2..5`, or a regular expression, as any number is.
  private static boolean fits(JsonNode pattern, String value) {
    if (pattern.asText().matches("\\d+\\.\\.\\d+")) {
      List<Integer> ends =
          Stream.of(pattern.asText().split("\\.\\.")).map(Integer::valueOf).toList();
      int number = Integer.parseInt(value);
      return number >= ends.getFirst() && number <= ends.getLast();
    }
    return Pattern.compile(pattern.asText(), Pattern.CASE_INSENSITIVE).matcher(value).matches();
  }
}
