package valency.base;

/** The characters of a source from {@code start} up to, but without, {@code end}. */
public record Span(Source source, int start, int end) {
  public int line() {
    return source.line(start);
  }

  /** Counted from 1. */
  public int column() {
    return start - source.lineStart(line()) + 1;
  }

  /** As in {@code camel.yaml:3}. */
  public String location() {
    return source.name() + ":" + line();
  }
}
