package z3ed.api;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/// Finds what a mistyped word was meant to be.
public final class Spelling {
  private Spelling() {}

  /// The closest candidate, if any is close. Hyphens count as spaces, since newer versions of yaze
  /// spell `rom info` as `rom-info`.
  public static Optional<String> nearest(String typed, Collection<String> candidates) {
    String word = fold(typed);
    // Any word of one or two letters is close to any other.
    int slips = word.length() <= 2 ? 0 : Math.min(3, 1 + word.length() / 5);
    return candidates.stream()
        .filter(candidate ->
            word.length() < 100
                && (distance(word, fold(candidate)) <= slips
                    || (word.length() > 2
                        && !word.contains(" ")
                        && !candidate.contains(" ")
                        && fold(candidate).startsWith(word))))
        .min(Comparator.comparingInt(candidate -> distance(word, fold(candidate))));
  }

  private static String fold(String text) {
    return text.toLowerCase(Locale.ROOT).replace('-', ' ').replace('_', ' ').strip();
  }

  /// Letters added, dropped, changed or swapped.
  private static int distance(String a, String b) {
    var cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
        cost[i][j] =
            Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
