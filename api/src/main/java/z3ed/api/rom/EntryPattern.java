package z3ed.api.rom;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.api.UserError;

/// Entries as a person names them: `overworld/map/0x05`, with the number in any form; a folder such
/// as `dungeon`; or a path with stars, such as `dungeon/room/0x01*`. Letter case has no meaning.
public final class EntryPattern {
  private final String text;
  private final List<String> steps;

  public EntryPattern(String text) {
    this.text = text;
    steps = List.of(text.strip().toLowerCase(Locale.ROOT).split("/", 0));
  }

  public static boolean anyMatches(Collection<EntryPattern> patterns, String path) {
    return patterns.stream().anyMatch(pattern -> pattern.matches(path));
  }

  public boolean matches(String path) {
    String[] given = path.toLowerCase(Locale.ROOT).split("/", -1);
    return !steps.isEmpty()
        && steps.size() <= given.length
        && IntStream.range(0, steps.size()).allMatch(i -> fits(steps.get(i), given[i]));
  }

  private static boolean fits(String wanted, String given) {
    if (Numbers.isNumber(wanted) && Numbers.isNumber(given)) {
      return Numbers.typed(wanted) == Numbers.parse(given);
    }
    String[] pieces = wanted.split("\\*", -1);
    int at = 0;
    for (int i = 0; i < pieces.length; i++) {
      int found =
          i == pieces.length - 1
              ? given.length() - pieces[i].length()
              : given.indexOf(pieces[i], at);
      if (found < at || (i == 0 && found > 0) || !given.startsWith(pieces[i], found)) {
        return false;
      }
      at = found + pieces[i].length();
    }
    return true;
  }

  /// Throws a usage error unless it fits one of `paths`, which are those of `what`.
  public void requireOneOf(Collection<String> paths, String what) {
    if (paths.stream().noneMatch(this::matches)) {
      var error = UserError.usage("'%s' names none of %s".formatted(text, what));
      throw paths.isEmpty()
          ? error
          : error.hint(
              "they are in: " + paths.stream().distinct().limit(12).collect(joining(", ")));
    }
  }

  @Override
  public String toString() {
    return text;
  }
}
