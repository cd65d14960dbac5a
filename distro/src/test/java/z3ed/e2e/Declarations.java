package z3ed.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Numbers;

/// Judges a command line by what `agent describe` says of the commands, without running it.
final class Declarations {
  private static final Set<String> EVERYWHERE = Set.of("--verbose", "--help", "-h", "--version");
  private static final Set<String> EVERYWHERE_WITH_VALUE = Set.of("--rom", "--format");

  /// A word that the reader replaces, such as `FILE`, `$N` or `…`.
  private static final Pattern PLACEHOLDER = Pattern.compile("[A-Z_]+|[$<].*|…|\\.\\.\\.");

  private final Map<String, List<JsonNode>> commands = new HashMap<>();

  Declarations(JsonNode description) {
    for (JsonNode action : description.findParents("command")) {
      commands.put(action.get("command").asText(), action.get("arguments").valueStream().toList());
    }
  }

  /// Whether some command is `words`, or starts with them.
  boolean begins(String words) {
    return commands.keySet().stream().anyMatch(verb -> (verb + " ").startsWith(words + " "));
  }

  /// What is wrong with the words after `z3ed`. Unless they are to be `whole`, they may stop
  /// anywhere, as a mention in a sentence does.
  Optional<String> fault(List<String> words, boolean whole) {
    int length = 0;
    while (length < words.size() && begins(String.join(" ", words.subList(0, length + 1)))) {
      length++;
    }
    List<JsonNode> declared = commands.get(String.join(" ", words.subList(0, length)));
    var rest = new ArrayDeque<>(words.subList(length, words.size()));
    if (declared != null) {
      return fault(declared, rest, whole);
    }
    boolean sound =
        rest.isEmpty()
            ? !whole
            : rest.peek().equals("help")
                || EVERYWHERE.contains(rest.peek())
                || PLACEHOLDER.matcher(rest.peek()).matches();
    return sound ? Optional.empty() : Optional.of("there is no such command");
  }

  private static Optional<String> fault(
      List<JsonNode> declared, Deque<String> rest, boolean whole) {
    var missing = new ArrayList<>(declared);
    while (!rest.isEmpty()) {
      String word = rest.pop();
      boolean isOption = word.matches("--?[a-z].*");
      String name = word.replaceFirst("=.*", "").replace('_', '-');
      if (EVERYWHERE_WITH_VALUE.contains(word)) {
        rest.poll();
      } else if (!EVERYWHERE.contains(name) && !EVERYWHERE_WITH_VALUE.contains(name)) {
        Optional<JsonNode> found =
            Stream.concat(missing.stream(), declared.stream().filter(a -> is(a, "list")))
                .filter(
                    a -> isOption ? names(a).contains(name) : !names(a).getFirst().startsWith("-"))
                .findFirst();
        if (found.isEmpty()) {
          if (isOption || whole) {
            return Optional.of("it does not take " + word);
          }
          continue;
        }
        JsonNode argument = found.get();
        missing.remove(argument);
        boolean follows = isOption && !word.contains("=") && !is(argument, "boolean");
        if (follows && !rest.isEmpty() && !rest.peek().startsWith("--")) {
          String value = rest.pop();
          if (is(argument, "integer")
              && !Numbers.isNumber(value)
              && !PLACEHOLDER.matcher(value).matches()) {
            return Optional.of(word + " takes a number");
          }
        }
      }
    }
    return missing.stream()
        .filter(argument -> whole && argument.get("required").asBoolean())
        .map(argument -> "it needs " + names(argument).getFirst())
        .findFirst();
  }

  private static boolean is(JsonNode argument, String type) {
    return argument.get("type").asText().equals(type);
  }

  private static List<String> names(JsonNode argument) {
    return Stream.concat(Stream.of(argument.get("name")), argument.get("aliases").valueStream())
        .map(name -> name.asText().replace('_', '-'))
        .toList();
  }
}
