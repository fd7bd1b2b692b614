package valency.base;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A named input: a file, or the value of a command-line option. */
public final class Source {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  /** Line ends in {@code text} must already be plain line feeds. */
  public Source(String name, String text) {
    this.name = name;
    this.text = text;
    this.lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
            .toArray();
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** The line, counted from 1, that holds an offset. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public int lineStart(int line) {
    return lineStarts[line - 1];
  }

  public String lineText(int line) {
    int end = line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    return text.substring(lineStart(line), end);
  }
}
