package valency;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import valency.base.Spelling;
import valency.read.Keys;

/** What is asked: the keys of a claim in a formula file, each as text. Immutable. */
public final class Query {
  private final Map<String, String> keys;

  private Query(Map<String, String> keys) {
    this.keys = Map.copyOf(keys);
  }

  /**
   * The probability that this piece attacks a second one: a name, Betza's notation, or names joined
   * by +.
   */
  public static Query piece(String piece) {
    return new Query(Map.of("piece", piece));
  }

  /** As in {@code "8x8"} or {@code "m x n torus"}. */
  public Query board(String board) {
    return with("board", board);
  }

  /** As in {@code "edges"} or {@code "non-attacking"}. */
  public Query quantity(String quantity) {
    return with("quantity", quantity);
  }

  /** The sizes claimed, as in {@code "n >= 4, n even"}: a formula file's {@code for}. */
  public Query range(String range) {
    return with("for", range);
  }

  /**
   * Sets any key of a claim but {@code layout}, such as {@code k} or {@code others}.
   *
   * @throws IllegalArgumentException if there is no such key
   */
  public Query with(String key, String value) {
    if (!Keys.SCALARS.contains(key)) {
      throw new IllegalArgumentException(
          "unknown key '"
              + key
              + "'; "
              + Spelling.hint(
                  key, Keys.SCALARS, "the keys are " + String.join(", ", Keys.SCALARS)));
    }
    Map<String, String> more = new HashMap<>(keys);
    more.put(key, value);
    return new Query(more);
  }

  Map<String, String> keys() {
    return keys;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Query that && keys.equals(that.keys);
  }

  @Override
  public int hashCode() {
    return keys.hashCode();
  }

  @Override
  public String toString() {
    return new TreeMap<>(keys).toString();
  }
}
