package valency.base;

import java.util.function.IntUnaryOperator;

/**
 * A string that remembers where each of its characters stood, even after quotes, escapes or macros
 * were resolved, so that an error inside it can point into the user's file.
 */
public final class Text {
  private final String value;
  private final Source source;
  private final IntUnaryOperator origin;

  /**
   * {@code origin} maps each index of {@code value}, and its length, to an offset in the source.
   */
  public Text(String value, Source source, IntUnaryOperator origin) {
    this.value = value;
    this.source = source;
    this.origin = origin;
  }

  /** The whole of a source. */
  public static Text of(Source source) {
    return new Text(source.text(), source, i -> i);
  }

  /** A string that stands in no file, such as an option's value. */
  public static Text of(String name, String value) {
    return of(new Source(name, value));
  }

  public String value() {
    return value;
  }

  public int length() {
    return value.length();
  }

  public Text slice(int from, int to) {
    return new Text(value.substring(from, to), source, i -> origin.applyAsInt(from + i));
  }

  public Text strip() {
    int from = 0;
    int to = length();
    while (from < to && isBlank(value.charAt(from))) {
      from++;
    }
    while (from < to && isBlank(value.charAt(to - 1))) {
      to--;
    }
    return slice(from, to);
  }

  /** White space, with the no-break and zero-width spaces that come with pasted text. */
  public static boolean isBlank(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == '\u200b'
        || c == '\u2060'
        || c == '\ufeff';
  }

  public Span span() {
    return span(0, length());
  }

  public Span span(int from, int to) {
    int start = origin.applyAsInt(Math.min(from, length()));
    return new Span(source, start, Math.max(start, origin.applyAsInt(Math.min(to, length()))));
  }

  /** An error about the whole of this text. */
  public InputException error(String message, String... hints) {
    return new InputException(span(), message, hints);
  }

  @Override
  public String toString() {
    return value;
  }
}
