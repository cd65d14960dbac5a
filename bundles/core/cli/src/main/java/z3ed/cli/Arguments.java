package z3ed.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Spelling;
import z3ed.api.UserError;

/// A command line, before its command is known.
record Arguments(List<String> words) {
  /// The options with a value that may stand before the command.
  private static final Set<String> WITH_VALUE =
      Set.of(
          "--rom",
          "--format",
          "--output",
          "--prompt",
          "--host",
          "--port",
          "--grpc",
          "--timeout",
          "--ai-provider",
          "--ai-model",
          "--ollama-host",
          "--openai-base-url",
          "--gemini-api-key");

  private static final int MOST_SUGGESTED = 5;

  /// A command's verb, and all the other words.
  record Split(String verb, List<String> rest) {}

  /// `--ai_provider=x` is the option `--ai-provider`.
  static String optionName(String word) {
    int equals = word.indexOf('=');
    return (equals < 0 ? word : word.substring(0, equals)).replace('_', '-');
  }

  /// An option of one letter keeps its case: a plugin's `-H` is not `-h`.
  static String lower(String word) {
    return word.length() == 2 && word.startsWith("-") ? word : word.toLowerCase(Locale.ROOT);
  }

  private List<String> beforeDoubleDash() {
    return words.stream().takeWhile(word -> !word.equals("--")).map(Arguments::lower).toList();
  }

  boolean has(String flag) {
    return beforeDoubleDash().contains(flag);
  }

  /// `text` without what these words give as a key, even to an option that is mistyped.
  String withoutKeys(String text) {
    String rest = text;
    for (int i = 0; i < words.size(); i++) {
      String[] parts = words.get(i).split("=", 2);
      String value = parts.length > 1 ? parts[1] : i + 1 < words.size() ? words.get(i + 1) : "";
      if (parts[0].matches("(?i)-.*(api|[-_]key).*") && value.matches("[^-\\s]\\S{7,}")) {
        rest = rest.replace(value, "[key]");
      }
    }
    return rest;
  }

  /// Known this early so that even a command line that cannot be parsed fails in JSON.
  Format format() {
    List<String> options = beforeDoubleDash();
    int at = options.indexOf("--format");
    String value = at >= 0 && at + 1 < options.size() ? options.get(at + 1) : "";
    return Stream.of(Format.values())
        .filter(f ->
            f.name().equalsIgnoreCase(value)
                || options.stream().anyMatch(("--format=" + f)::equalsIgnoreCase))
        .findFirst()
        .orElse(Format.TEXT);
  }

  /// The positions of the words that are neither options nor their values, as far as can be told.
  private List<Integer> bare() {
    var positions = new ArrayList<Integer>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (!word.startsWith("-")) {
        positions.add(i);
      } else if (!word.contains("=") && WITH_VALUE.contains(lower(optionName(word)))) {
        i++;
      }
    }
    return positions;
  }

  List<String> bareWords() {
    return bare().stream().map(words::get).toList();
  }

  /// The longest of `verbs` that the words start with.
  Optional<String> verb(Set<String> verbs) {
    List<String> bare = bareWords();
    return IntStream.iterate(Math.min(bare.size(), 3), length -> length > 0, length -> length - 1)
        .mapToObj(length -> String.join(" ", bare.subList(0, length)))
        .flatMap(typed -> Stream.of(typed, lower(typed)))
        .filter(verbs::contains)
        .findFirst();
  }

  /// Throws a usage error, with a suggestion, if the words name none of `verbs`.
  Split split(Set<String> verbs) {
    String verb = verb(verbs).orElseThrow(() -> unknown(bareWords(), verbs));
    List<Integer> positions = bare();
    int length = 1;
    while (!String.join(" ", positions.subList(0, length).stream().map(words::get).toList())
        .equalsIgnoreCase(verb)) {
      length++;
    }
    var rest = new ArrayList<>(words);
    positions.subList(0, length).reversed().forEach(position -> rest.remove((int) position));
    return new Split(verb, rest);
  }

  static UserError unknown(List<String> bare, Set<String> verbs) {
    if (bare.isEmpty()) {
      return UserError.usage("no command was given").hint("`z3ed --help` lists them");
    }
    String first = bare.getFirst();
    boolean isResource = verbs.stream().anyMatch(verb -> verb.startsWith(first + " "));
    String two = String.join(" ", bare.subList(0, Math.min(2, bare.size())));
    List<String> actions =
        verbs.stream()
            .filter(verb -> verb.startsWith(two + " "))
            .map(verb -> verb.substring(two.length() + 1))
            .toList();
    if (bare.size() > 1 && !actions.isEmpty()) {
      return UserError.usage(
              "`%s` needs one of its actions: %s".formatted(two, String.join(", ", actions)))
          .hint("for the options: z3ed help %s <action>".formatted(two));
    }
    var error =
        UserError.usage(
            isResource && bare.size() == 1
                ? "`%s` needs an action".formatted(first)
                : "there is no command `%s`".formatted(isResource ? two : first));
    var candidates = new TreeSet<>(verbs);
    verbs.forEach(verb -> candidates.add(Help.resourceOf(verb)));
    List<String> words = wordsOf(two);
    having(words, verbs)
        .or(() -> Spelling.nearest(two, verbs))
        .or(() -> having(List.of(first, words.getLast()), verbs))
        .or(() -> having(List.of(words.getLast()), verbs))
        .or(() -> isResource ? Optional.empty() : Spelling.nearest(first, candidates))
        .or(() -> having(List.of(first), verbs))
        .ifPresent(verb -> error.hint("did you mean `z3ed %s`?".formatted(verb)));
    return error.hint(
        isResource
            ? "`z3ed help %s` lists its commands".formatted(first)
            : "`z3ed --help` lists the commands");
  }

  /// The verbs that have all of `words`, as `dungeon list-rooms` has `room list`, if they are few.
  private static Optional<String> having(List<String> words, Set<String> verbs) {
    List<String> found =
        verbs.stream()
            .filter(verb -> words.stream().allMatch(word -> has(wordsOf(verb), word)))
            .sorted()
            .toList();
    return found.isEmpty() || found.size() > MOST_SUGGESTED
        ? Optional.empty()
        : Optional.of(String.join("` or `z3ed ", found));
  }

  private static boolean has(List<String> words, String word) {
    return words.contains(word) || words.contains(word + "s");
  }

  private static List<String> wordsOf(String verb) {
    return List.of(verb.toLowerCase(Locale.ROOT).split("[ -]", -1));
  }
}
