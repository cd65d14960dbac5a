package z3ed.mock;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Numbers;

/// Finds every way in which a phrase fits a request's words.
final class Matching {
  private static final int LONGEST_NAME = 10;
  private static final int LONGEST_UNKNOWN = 3;

  /// Among a fit's variables: the name of one whose value the request did not give.
  static final String ASSUMED = "~";

  /// Words that stand where a name should, and name nothing or several things.
  record Unknown(String kind, String text, int words) {}

  /// One way to fit: the token after it, its variables, and the one name that it may not know.
  record Fit(int end, Map<String, String> variables, @Nullable Unknown unknown) {
    Fit with(int newEnd, String variable, String value) {
      var more = new HashMap<>(variables);
      more.put(variable, value);
      return new Fit(newEnd, more, unknown);
    }
  }

  private final List<Token> tokens;
  private final Names names;

  Matching(List<Token> tokens, Names names) {
    this.tokens = tokens;
    this.names = names;
  }

  List<Fit> fits(Phrase phrase, int start) {
    return fits(phrase, new Fit(start, Map.of(), null));
  }

  private List<Fit> fits(Phrase phrase, Fit sofar) {
    int at = sofar.end();
    return switch (phrase) {
      case Phrase.Word(String text) ->
          at < tokens.size() && tokens.get(at).is(text)
              ? List.of(new Fit(at + 1, sofar.variables(), sofar.unknown()))
              : List.of();
      case Phrase.Constant(String variable, String value, boolean assumed) ->
          List.of(
              assumed
                  ? sofar.with(at, variable, value).with(at, ASSUMED, variable)
                  : sofar.with(at, variable, value));
      case Phrase.Slot slot -> at < tokens.size() ? slot(slot, sofar) : List.of();
      case Phrase.Choice(List<Phrase> options) ->
          options.stream().flatMap(option -> fits(option, sofar).stream()).toList();
      case Phrase.Sequence(List<Phrase> parts) -> {
        List<Fit> fits = List.of(sofar);
        for (int i = 0; i < parts.size() && !fits.isEmpty(); i++) {
          Phrase part = parts.get(i);
          fits = fits.stream().flatMap(fit -> fits(part, fit).stream()).toList();
        }
        yield fits;
      }
    };
  }

  private List<Fit> slot(Phrase.Slot slot, Fit sofar) {
    Token token = tokens.get(sofar.end());
    List<Fit> asItIs = List.of(sofar.with(sofar.end() + 1, slot.variable(), token.text()));
    if (slot.kind().equals("text")) {
      return token.isQuoted() ? asItIs : List.of();
    } else if (slot.kind().equals("word")) {
      return token.joins() || token.text().startsWith("-") ? List.of() : asItIs;
    } else if (Numbers.isNumber(token.text())) {
      return slot.byName() ? List.of() : asItIs;
    }
    return slot.kind().equals("number") ? List.of() : named(slot, sofar);
  }

  private List<Fit> named(Phrase.Slot slot, Fit sofar) {
    var fits = new ArrayList<Fit>();
    for (int end = sofar.end() + 1;
        end <= Math.min(tokens.size(), sofar.end() + LONGEST_NAME);
        end++) {
      List<Token> words = tokens.subList(sofar.end(), end);
      String text = words.stream().map(Token::text).collect(joining(" "));
      List<Names.Name> found = called(names, slot.type(), text);
      if (slot.many() && !found.isEmpty() && names.called(slot.type(), text).isEmpty()) {
        fits.add(sofar.with(end, slot.variable(), kin(slot.type(), found.getFirst().text())));
      } else if (found.size() == 1) {
        fits.add(
            sofar.with(
                end,
                slot.variable(),
                slot.byName() ? found.getFirst().text() : Numbers.hex(found.getFirst().id(), 2)));
      } else if (sofar.unknown() == null && (found.size() > 1 || couldBeName(words))) {
        fits.add(new Fit(end, sofar.variables(), new Unknown(slot.type(), text, words.size())));
      }
    }
    return fits;
  }

  /// The numbers of all that answer to `name` or are shown by one that ends in it: a four-way
  /// octorok is one of the octoroks.
  private String kin(String type, String name) {
    Pattern ending = Pattern.compile("(?i)(.* )?" + Pattern.quote(name) + "( \\(.*)?");
    return Stream.concat(
            names.called(type, name).stream(),
            names.all(type).stream().filter(other -> ending.matcher(other.text()).matches()))
        .map(Names.Name::id)
        .distinct()
        .sorted()
        .map(id -> Numbers.hex(id, 2))
        .collect(joining(","));
  }

  private static boolean couldBeName(List<Token> words) {
    return words.size() <= LONGEST_UNKNOWN
        && words.stream().noneMatch(word -> word.joins() || Numbers.isNumber(word.text()));
  }

  /// The things called `text`, or its singular.
  static List<Names.Name> called(Names names, String type, String text) {
    List<Names.Name> found = names.called(type, text);
    for (String ending : List.of("s", "es")) {
      if (found.isEmpty() && text.toLowerCase(Locale.ROOT).endsWith(ending)) {
        found = names.called(type, text.substring(0, text.length() - ending.length()));
      }
    }
    return found;
  }
}
