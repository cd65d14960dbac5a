package z3ed.mock;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.UserError;
import z3ed.api.Words;

/// The rules of all phrasebooks.
final class Grammar {
  private static final Pattern PIECE = Pattern.compile("\\{[^}]*}|[()\\[\\]|]|[^\\s(){\\[\\]|]+");
  private static final Pattern FRAGMENT = Pattern.compile("(<[\\w-]+>) = (.+)");
  private static final Pattern TEACH = Pattern.compile("teach (\\S+): (.+)");
  private static final Pattern SLOT = Pattern.compile("\\{(\\w+)([:=~])([^}]+)}");

  /// A sentence, and the command that it stands for. The command's words may hold `{variable}`.
  record Rule(Phrase phrase, List<String> command) {}

  final List<Rule> rules = new ArrayList<>();
  final List<String> examples = new ArrayList<>();

  /// The types of name that slots take.
  final Set<String> types = new TreeSet<>();

  /// By kind of slot: how to teach it a word, which stands as `{word}`.
  final Map<String, String> lessons = new HashMap<>();

  /// Throws [UserError], naming the line, for a mistake in the phrasebook.
  void add(String phrasebook) {
    var fragments = new HashMap<String, Phrase>();
    // An indented line goes on with the one before.
    for (String line :
        phrasebook.replaceAll("\\R[ \\t]+", " ").lines().map(String::strip).toList()) {
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      Matcher fragment = FRAGMENT.matcher(line);
      Matcher teach = TEACH.matcher(line);
      String[] rule = line.split(" -> ", 2);
      try {
        if (line.startsWith("example: ")) {
          examples.add(line.substring("example: ".length()));
        } else if (teach.matches()) {
          lessons.put(teach.group(1), teach.group(2));
        } else if (fragment.matches()) {
          fragments.put(fragment.group(1), parse(fragment.group(2), fragments));
        } else if (rule.length == 2) {
          rules.add(new Rule(parse(rule[0], fragments), Words.split(rule[1])));
        } else {
          throw new UserError("it is no rule, fragment, lesson or example");
        }
      } catch (UserError e) {
        throw e.in("the phrase '%s'".formatted(line), UserError.Kind.FAILED);
      }
    }
  }

  private Phrase parse(String pattern, Map<String, Phrase> fragments) {
    var pieces =
        new ArrayDeque<>(PIECE.matcher(pattern).results().map(piece -> piece.group()).toList());
    pieces.add("");
    return choice(pieces, "", fragments);
  }

  private Phrase choice(Deque<String> pieces, String closing, Map<String, Phrase> fragments) {
    var options = new ArrayList<Phrase>();
    var parts = new ArrayList<Phrase>();
    for (String piece = pieces.pop(); !piece.equals(closing); piece = pieces.pop()) {
      switch (piece) {
        case "|" -> {
          options.add(new Phrase.Sequence(List.copyOf(parts)));
          parts.clear();
        }
        case "(" -> parts.add(choice(pieces, ")", fragments));
        case "[" ->
            parts.add(
                new Phrase.Choice(
                    List.of(choice(pieces, "]", fragments), new Phrase.Sequence(List.of()))));
        case ")", "]", "" -> throw new UserError("its brackets do not pair up");
        default -> parts.add(simple(piece, fragments));
      }
    }
    options.add(new Phrase.Sequence(parts));
    return new Phrase.Choice(options);
  }

  private Phrase simple(String piece, Map<String, Phrase> fragments) {
    Matcher slot = SLOT.matcher(piece);
    if (slot.matches()) {
      if (!slot.group(2).equals(":")) {
        return new Phrase.Constant(slot.group(1), slot.group(3), slot.group(2).equals("~"));
      }
      var taken = new Phrase.Slot(slot.group(1), slot.group(3));
      types.add(taken.type());
      return taken;
    } else if (piece.startsWith("<") || piece.startsWith("{")) {
      return Optional.ofNullable(fragments.get(piece))
          .orElseThrow(() -> new UserError(piece + " is not defined above it"));
    }
    return new Phrase.Word(piece);
  }
}
