package valency.base;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mistake in the input: what it is, where it is, and how it might be mended. */
public record Diagnostic(@Nullable Span span, String message, List<String> hints) {
  public Diagnostic {
    hints = List.copyOf(hints);
  }

  /** This diagnostic, placed at {@code fallback} unless it has a place already. */
  public Diagnostic orAt(@Nullable Span fallback) {
    return span != null ? this : new Diagnostic(fallback, message, hints);
  }
}
