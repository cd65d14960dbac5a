package z3ed.api.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;

/// One changed tile, colour or field.
///
/// @param entry the entry's path, or [#RAW] for bytes that no codec understands
/// @param at the place within it: `tiles(3, 4)`, `colors[2]`, `health`
/// @param before null for something added
/// @param after null for something removed
/// @param summary all of that in the game's terms
public record Change(
    String entry, String at, @Nullable Object before, @Nullable Object after, String summary) {
  public static final String RAW = "raw";

  /// How many an edit's text shows. A diff shows all.
  public static final int MOST_SHOWN = 40;

  private static final int SAMPLED = 12;
  private static final int SAMPLED_OF_EACH = 3;

  /// Whether the two are at one place, or one is at a part of the other's.
  public boolean overlaps(Change other) {
    return entry.equals(other.entry) && (isWithin(at, other.at) || isWithin(other.at, at));
  }

  private static boolean isWithin(String part, String whole) {
    return whole.isEmpty()
        || part.equals(whole)
        || Stream.of(".", "[", "(").anyMatch(next -> part.startsWith(whole + next));
  }

  /// `2 changes, 5 bytes`.
  public static String total(List<Change> changes, int bytes) {
    return Numbers.count(changes.size(), "change") + ", " + Numbers.count(bytes, "byte");
  }

  /// As [#list], where a person wants to see what was touched: past [#MOST_SHOWN], only the first
  /// few changes of the first few entries.
  public static String sample(List<Change> changes) {
    if (changes.size() <= MOST_SHOWN) {
      return list(changes, MOST_SHOWN);
    }
    var seen = new HashMap<String, Integer>();
    List<Change> shown =
        changes.stream()
            .filter(change -> seen.merge(change.entry(), 1, Integer::sum) <= SAMPLED_OF_EACH)
            .limit(SAMPLED)
            .toList();
    return "%s\n... and %d more; --format json lists them all"
        .formatted(list(shown, SAMPLED), changes.size() - shown.size());
  }

  /// The summaries, a line each, cut off after `most`.
  public static String list(List<Change> changes, int most) {
    var lines = new StringJoiner("\n");
    changes.stream().limit(most).forEach(change -> lines.add(Text.oneLine(change.summary())));
    if (changes.size() > most) {
      lines.add("... and %d more; --format json lists them all".formatted(changes.size() - most));
    }
    return lines.toString();
  }
}
