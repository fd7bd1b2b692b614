package valency.base;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Suggestions for a misspelt word. */
public final class Spelling {
  private Spelling() {}

  /** "did you mean" with the nearest known word, or {@code otherwise} if none is near. */
  public static String hint(String word, Collection<String> known, String otherwise) {
    return nearest(word, known).map(near -> "did you mean '" + near + "'?").orElse(otherwise);
  }

  public static Optional<String> nearest(String word, Collection<String> known) {
    String lower = word.toLowerCase(Locale.ROOT);
    int tolerance = Math.min(3, Math.max(1, (lower.length() + 1) / 3));
    return known.stream()
        .filter(other -> Math.abs(other.length() - lower.length()) <= tolerance)
        .filter(other -> distance(lower, other) <= tolerance)
        .min(Comparator.comparingInt(other -> distance(lower, other)))
        .or(
            () ->
                known.stream()
                    .filter(other -> lower.length() >= 3 && other.startsWith(lower))
                    .findFirst());
  }

  /** Damerau's edit distance, in which swapping neighbours is one slip. */
  private static int distance(String a, String b) {
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          d[i][j] = i + j;
          continue;
        }
        int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
        d[i][j] = Math.min(d[i - 1][j - 1] + change, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length()][b.length()];
  }
}
