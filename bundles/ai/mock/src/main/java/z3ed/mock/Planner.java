package z3ed.mock;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.Reply;
import z3ed.mock.Matching.Unknown;

/// Reads a request as clauses, each one rule's sentence or a literal command. Either every word is
/// accounted for or there is no plan.
final class Planner {
  private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)}");
  private static final int MOST_EXAMPLES = 8;

  /// A clause: the token after it, and its command, unless it holds a name that is not known.
  private record Clause(
      int start,
      int end,
      List<String> command,
      Map<String, String> variables,
      @Nullable Unknown unknown) {}

  /// The clauses up to some point, last first, and how many of their words are not known.
  private record Reading(@Nullable Reading before, @Nullable Clause last, int unknownWords) {}

  private final Grammar grammar;
  private final List<String> verbs;
  private final Names names;
  private final String request;
  private final List<Token> tokens;

  Planner(Grammar grammar, List<String> verbs, Names names, String request) {
    this.grammar = grammar;
    this.verbs = verbs;
    this.names = names;
    this.request = request;
    tokens = Token.split(request);
  }

  /// Throws [UserError] rather than guess.
  Reply plan() {
    // The best reading that ends where each clause could start. "And" may lie within a clause too,
    // so the request cannot simply be cut there.
    var readings = new TreeMap<>(Map.of(afterFillers(0), new Reading(null, null, 0)));
    int start = readings.firstKey();
    for (Integer next = start;
        next != null && next < tokens.size();
        next = readings.higherKey(start)) {
      start = next;
      Reading before = requireNonNull(readings.get(start));
      for (Clause clause : clauses(start)) {
        var reading =
            new Reading(
                before,
                clause,
                before.unknownWords() + (clause.unknown() == null ? 0 : clause.unknown().words()));
        readings.merge(
            afterFillers(clause.end()),
            reading,
            (old, other) -> other.unknownWords() < old.unknownWords() ? other : old);
      }
    }
    var clauses = new ArrayDeque<Clause>();
    for (Reading at = readings.get(tokens.size());
        at != null && at.last() != null;
        at = at.before()) {
      clauses.push(at.last());
    }
    if (clauses.isEmpty()) {
      throw notUnderstood(start);
    }
    for (Clause clause : clauses) {
      if (clause.unknown() != null) {
        throw lesson(clause, clause.unknown());
      }
    }
    String remarks =
        clauses.stream()
            .flatMap(clause -> assumption(clause, clauses).stream())
            .collect(joining("\n"));
    return new Reply.Plan(remarks, clauses.stream().map(Clause::command).toList());
  }

  /// Each clause stands alone. That is worth saying where another names what this one leaves out.
  private Optional<String> assumption(Clause clause, Collection<Clause> all) {
    String variable = clause.variables().getOrDefault(Matching.ASSUMED, "");
    String value = clause.variables().get(variable);
    if (value == null
        || all.stream()
            .allMatch(other -> other.variables().getOrDefault(variable, value).equals(value))) {
      return Optional.empty();
    }
    String words =
        request.substring(tokens.get(clause.start()).start(), tokens.get(clause.end() - 1).end());
    return Optional.of(
        "'%s' names no %s, so it is on %s %s."
            .formatted(Text.oneLine(words), variable, variable, value));
  }

  private int afterFillers(int at) {
    while (at < tokens.size()) {
      Token word = tokens.get(at);
      boolean asks =
          at + 1 < tokens.size()
              && tokens.get(at + 1).is("you")
              && (word.is("can") || word.is("could") || word.is("would"));
      if (!asks && !word.joins() && !word.is("please") && !word.is("also")) {
        break;
      }
      at += asks ? 2 : 1;
    }
    return at;
  }

  private boolean endsClause(int at) {
    return at == tokens.size() || afterFillers(at) > at || tokens.get(at).follows(",;.!?\n");
  }

  private List<Clause> clauses(int start) {
    var clauses = new ArrayList<Clause>();
    literal(start).ifPresent(clauses::add);
    var matching = new Matching(tokens, names);
    for (Grammar.Rule rule : grammar.rules) {
      for (Matching.Fit fit : matching.fits(rule.phrase(), start)) {
        if (fit.end() > start && endsClause(fit.end())) {
          List<String> command =
              fit.unknown() == null ? filled(rule.command(), fit.variables()) : List.of();
          clauses.add(new Clause(start, fit.end(), command, fit.variables(), fit.unknown()));
        }
      }
    }
    return clauses;
  }

  /// A value stays within its word, whatever it holds.
  private static List<String> filled(List<String> command, Map<String, String> variables) {
    return command.stream()
        .map(word ->
            VARIABLE
                .matcher(word)
                .replaceAll(name ->
                    Matcher.quoteReplacement(variables.getOrDefault(name.group(1), name.group()))))
        .toList();
  }

  private Optional<Clause> literal(int start) {
    int first = tokens.get(start).is("z3ed") ? start + 1 : start;
    if (first == tokens.size()) {
      return Optional.empty();
    }
    String rest = request.substring(tokens.get(first).start());
    if (first == start
        && verbs.stream().noneMatch(verb -> verb.contains(" ") && rest.startsWith(verb))) {
      return Optional.empty();
    }
    int end = first + 1;
    while (end < tokens.size() && !tokens.get(end).joins() && !tokens.get(end).follows(";\n`")) {
      end++;
    }
    return Optional.of(
        new Clause(
            start,
            end,
            Words.split(request.substring(tokens.get(first).start(), tokens.get(end - 1).end())),
            Map.of(),
            null));
  }

  private UserError notUnderstood(int start) {
    String rest = start < tokens.size() ? request.substring(tokens.get(start).start()) : request;
    var error =
        new UserError(
            "the offline planner does not understand '%s'".formatted(Text.shortened(rest, 200)));
    // The examples that share the most words with it come first; short ones such as "the" say
    // nothing.
    List<Token> words = Token.split(rest);
    grammar.examples.stream()
        .sorted(
            Comparator.comparingLong(example ->
                -Token.split(example).stream()
                    .filter(own -> own.text().length() > 3)
                    .filter(own -> words.stream().anyMatch(word -> word.is(own.text())))
                    .count()))
        .limit(MOST_EXAMPLES)
        .forEach(example -> error.hint("for example: " + example));
    return error.hint(
        "join requests with \"and\" or \"then\"; any z3ed query or edit works as a request too");
  }

  /// Says how to teach the word, for each kind of thing that could stand in its place.
  private UserError lesson(Clause clause, Unknown unknown) {
    List<String> kinds =
        clauses(clause.start()).stream()
            .filter(other -> other.end() == clause.end())
            .map(Clause::unknown)
            .filter(other -> other != null && other.text().equals(unknown.text()))
            .map(other -> requireNonNull(other).kind())
            .distinct()
            .toList();
    for (String kind : kinds) {
      if (names.called(kind, unknown.text()).size() > 1) {
        return new UserError("'%s' is the name of more than one %s".formatted(unknown.text(), kind))
            .hint("give its number: " + Names.list(names.called(kind, unknown.text())));
      }
    }
    for (String type : grammar.types) {
      if (!Matching.called(names, type, unknown.text()).isEmpty()) {
        return notUnderstood(clause.start())
            .in(
                "'%s' is a %s, not a %s"
                    .formatted(unknown.text(), type, String.join(" or ", kinds)));
      }
    }
    var error =
        new UserError("the offline planner does not know the word '%s'".formatted(unknown.text()));
    kinds.stream()
        .flatMap(kind -> names.guesses(kind, unknown.text()).stream())
        .distinct()
        .forEach(error::hint);
    for (String kind : kinds) {
      String lesson =
          grammar.lessons.getOrDefault(
              kind, "to name one: `z3ed label set --type " + kind + " --id N --name {word}`");
      error.hint(lesson.replace("{word}", Words.quote(unknown.text())));
    }
    return error;
  }
}
